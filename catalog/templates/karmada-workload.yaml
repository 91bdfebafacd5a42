apiVersion: manifestry/v1
kind: Template
metadata:
  name: karmada-workload
  version: 1.0.0
  description: A Deployment and its Service, sent to Karmada member clusters as one Work for each object.
  owner: manifestry
  tags: [starter, karmada]
spec:
  parameters:
    type: object
    required: [image, members]
    properties:
      image: { type: string, minLength: 1 }
      port: { type: integer, minimum: 1, maximum: 65535, default: 8080 }
      members:
        description: The member clusters by name.
        type: object
        minProperties: 1
        propertyNames: { pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?$', maxLength: 48 }
        additionalProperties:
          type: object
          properties:
            replicas: { type: integer, minimum: 0, default: 2 }

  vars:
    labels:
      app.kubernetes.io/name: ${release.name}
    # Objects within a Work get no namespace by themselves.
    metadata:
      name: ${release.name}
      namespace: ${release.namespace}
      labels: ${vars.labels}

  partials:
    workload:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: ${vars.metadata}
        spec:
          replicas: ${args.replicas}
          selector:
            matchLabels: ${vars.labels}
          template:
            metadata:
              labels: ${vars.labels}
            spec:
              containers:
                - name: app
                  image: ${values.image}
                  ports: [{ name: http, containerPort: '${values.port}' }]
      - apiVersion: v1
        kind: Service
        metadata: ${vars.metadata}
        spec:
          selector: ${vars.labels}
          ports: [{ name: http, port: 80, targetPort: http }]

  resources:
    - $for: member, settings
      $in: ${values.members}
      $do:
        $for: object
        $in: { $include: workload, $with: { replicas: '${settings.replicas}' } }
        $do:
          apiVersion: work.karmada.io/v1alpha1
          kind: Work
          metadata:
            # Releases of all namespaces share a member's Works, so the name holds the namespace too.
            name: ${release.namespace}.${release.name}.${object.kind.lowerAscii()}
            namespace: karmada-es-${member}
            labels: ${vars.labels}
            finalizers: [karmada.io/execution-controller]
          spec:
            workload:
              manifests: ['${object}']

  examples:
    - name: two-members
      values:
        image: registry.example.com/shop/web:3.1
        members: { frankfurt: { replicas: 4 }, dublin: {} }
