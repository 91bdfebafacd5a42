apiVersion: manifestry/v1
kind: Template
metadata:
  name: web-service
  version: 1.0.0
  description: A stateless HTTP service, with its configuration and an optional Ingress and autoscaler.
  owner: manifestry
  tags: [starter, web]
spec:
  kubernetes: '>=1.24'

  parameters:
    type: object
    required: [team, image]
    properties:
      team: { $ref: '#/$defs/name', description: The team that owns the service. }
      image:
        type: object
        required: [repository, tag]
        properties:
          repository: { $ref: '#/$defs/text' }
          tag: { $ref: '#/$defs/text' }
          pullPolicy: { type: string, enum: [Always, IfNotPresent, Never], default: IfNotPresent }
      replicas: { type: integer, minimum: 0, maximum: 100, default: 2, description: Unused while autoscaling is on. }
      port: { $ref: '#/$defs/port', default: 8080, description: Where the container listens. }
      labels: { $ref: '#/$defs/strings', description: Added to every object and to the pods. }
      podAnnotations: { $ref: '#/$defs/strings' }
      env: { $ref: '#/$defs/strings', description: Environment variables by name. }
      secretEnv:
        description: Environment variables from existing Secrets, by name.
        type: object
        default: {}
        additionalProperties:
          type: object
          required: [secret, key]
          properties:
            secret: { $ref: '#/$defs/text' }
            key: { $ref: '#/$defs/text' }
      config: { $ref: '#/$defs/strings', description: Files by name. They are mounted at /etc/app. }
      resources:
        type: object
        default: {}
        properties:
          requests:
            type: object
            default: {}
            properties:
              cpu: { $ref: '#/$defs/quantity', default: 100m }
              memory: { $ref: '#/$defs/quantity', default: 128Mi }
          limits:
            type: object
            default: {}
            properties:
              cpu: { $ref: '#/$defs/quantity' }
              memory: { $ref: '#/$defs/quantity', default: 256Mi }
      probes:
        type: object
        default: {}
        properties:
          readinessPath: { $ref: '#/$defs/path', default: /readyz }
          livenessPath: { $ref: '#/$defs/path', default: /healthz }
          periodSeconds: { type: integer, minimum: 1, maximum: 300, default: 10 }
      sidecars:
        type: array
        default: []
        items:
          type: object
          required: [name, image]
          properties:
            name: { $ref: '#/$defs/name' }
            image: { $ref: '#/$defs/text' }
            args: { type: array, items: { type: string }, default: [] }
            port: { $ref: '#/$defs/port' }
            env: { $ref: '#/$defs/strings' }
            resources:
              type: object
              default: {}
              properties:
                requests: { $ref: '#/$defs/quantities' }
                limits: { $ref: '#/$defs/quantities' }
      nodeSelector: { $ref: '#/$defs/strings' }
      serviceAccount:
        type: object
        default: {}
        properties:
          annotations: { $ref: '#/$defs/strings' }
      service:
        type: object
        default: {}
        properties:
          port: { $ref: '#/$defs/port', default: 80 }
      ingress:
        type: object
        default: {}
        properties:
          enabled: { type: boolean, default: false }
          className: { $ref: '#/$defs/text', default: nginx }
          annotations: { $ref: '#/$defs/strings' }
          hosts:
            type: array
            default: []
            items:
              type: object
              required: [host]
              properties:
                host: { $ref: '#/$defs/text' }
                paths: { type: array, items: { $ref: '#/$defs/path' }, default: [], description: None means all. }
          tlsSecret: { type: string, default: '' }
        if: { properties: { enabled: { const: true } } }
        then: { properties: { hosts: { minItems: 1 } } }
      autoscaling:
        type: object
        default: {}
        properties:
          enabled: { type: boolean, default: false }
          minReplicas: { type: integer, minimum: 1, maximum: 100, default: 2 }
          maxReplicas: { type: integer, minimum: 1, maximum: 100, default: 10 }
          targetCPU: { type: integer, minimum: 1, maximum: 100, default: 70, description: Percent of the request. }
      disruption:
        type: object
        default: {}
        properties:
          maxUnavailable: { type: [integer, string], minimum: 0, pattern: '^[0-9]+%$', default: 1 }
      global: { type: object, description: Unused. It lets values files of Helm umbrella charts pass. }
    $defs:
      text: { type: string, minLength: 1 }
      name: { type: string, maxLength: 63, pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?$' }
      port: { type: integer, minimum: 1, maximum: 65535 }
      path: { type: string, pattern: '^/' }
      strings: { type: object, additionalProperties: { type: string }, default: {} }
      quantity: { type: string, pattern: '^[0-9]+(\.[0-9]+)?(m|k|M|G|Ki|Mi|Gi)?$' }
      quantities:
        type: object
        properties:
          cpu: { $ref: '#/$defs/quantity' }
          memory: { $ref: '#/$defs/quantity' }

  vars:
    selector:
      app.kubernetes.io/name: ${release.name}
    labels:
      $merge: ['${values.labels}', '${vars.selector}']
      example.com/team: ${values.team}
    metadata:
      name: ${release.name}
      labels: ${vars.labels}
    securityContext:
      allowPrivilegeEscalation: false
      readOnlyRootFilesystem: true
      capabilities: { drop: [ALL] }
    env:
      - { $include: variables, $with: { from: '${values.env}' } }
      - $for: name, ref
        $in: ${values.secretEnv}
        $do:
          name: ${name}
          valueFrom:
            secretKeyRef: { name: '${ref.secret}', key: '${ref.key}' }
    # Escaped as Helm's toJson does, so that moving here from the chart restarts no pod.
    configJson: >-
      ${toJson(values.config).replace('<', r'\u003c').replace('>', r'\u003e').replace('&', r'\u0026')
      .replace('\u2028', r'\u2028').replace('\u2029', r'\u2029')}

  partials:
    variables:
      $for: name, value
      $in: ${args.from}
      $do: { name: '${name}', value: '${value}' }
    probe:
      httpGet: { path: '${args.path}', port: http }
      periodSeconds: ${values.probes.periodSeconds}

  assert:
    - that: ${!values.autoscaling.enabled || values.autoscaling.minReplicas <= values.autoscaling.maxReplicas}
      message: autoscaling.minReplicas must not exceed autoscaling.maxReplicas.

  resources:
    - apiVersion: v1
      kind: ServiceAccount
      metadata:
        $merge: ${vars.metadata}
        annotations: ${nonEmpty(values.serviceAccount.annotations)}
      automountServiceAccountToken: false

    - apiVersion: v1
      kind: ConfigMap
      metadata: ${vars.metadata}
      data: ${nonEmpty(values.config)}

    - apiVersion: apps/v1
      kind: Deployment
      metadata: ${vars.metadata}
      spec:
        replicas: { $if: '${!values.autoscaling.enabled}', $then: '${values.replicas}' }
        selector:
          matchLabels: ${vars.selector}
        template:
          metadata:
            labels: ${vars.labels}
            annotations:
              $merge: ${values.podAnnotations}
              checksum/config: ${sha256(vars.configJson)}
          spec:
            serviceAccountName: ${release.name}
            securityContext:
              runAsNonRoot: true
              seccompProfile: { type: RuntimeDefault }
            nodeSelector: ${nonEmpty(values.nodeSelector)}
            containers:
              - name: app
                image: ${values.image.repository}:${values.image.tag}
                imagePullPolicy: ${values.image.pullPolicy}
                ports:
                  - { name: http, containerPort: '${values.port}', protocol: TCP }
                env: ${nonEmpty(vars.env)}
                readinessProbe: { $include: probe, $with: { path: '${values.probes.readinessPath}' } }
                livenessProbe: { $include: probe, $with: { path: '${values.probes.livenessPath}' } }
                resources: ${values.resources}
                securityContext: ${vars.securityContext}
                volumeMounts:
                  - { name: config, mountPath: /etc/app, readOnly: true }
              - $for: sidecar
                $in: ${values.sidecars}
                $do:
                  name: ${sidecar.name}
                  image: ${sidecar.image}
                  args: ${nonEmpty(sidecar.args)}
                  ports:
                    $if: ${has(sidecar.port)}
                    $then: [{ containerPort: '${sidecar.port}', protocol: TCP }]
                  env:
                    $if: ${size(sidecar.env) > 0}
                    $include: variables
                    $with: { from: '${sidecar.env}' }
                  resources: ${nonEmpty(sidecar.resources)}
                  securityContext: ${vars.securityContext}
            volumes:
              - name: config
                configMap: { name: '${release.name}' }

    - apiVersion: v1
      kind: Service
      metadata: ${vars.metadata}
      spec:
        selector: ${vars.selector}
        ports:
          - { name: http, port: '${values.service.port}', targetPort: http, protocol: TCP }

    - apiVersion: policy/v1
      kind: PodDisruptionBudget
      metadata: ${vars.metadata}
      spec:
        maxUnavailable: ${values.disruption.maxUnavailable}
        selector:
          matchLabels: ${vars.selector}

    - $if: ${values.ingress.enabled}
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata:
        $merge: ${vars.metadata}
        annotations: ${nonEmpty(values.ingress.annotations)}
      spec:
        ingressClassName: ${values.ingress.className}
        tls:
          $if: ${values.ingress.tlsSecret != ''}
          $then:
            - secretName: ${values.ingress.tlsSecret}
              hosts: ${values.ingress.hosts.map(rule, rule.host)}
        rules:
          $for: rule
          $in: ${values.ingress.hosts}
          $do:
            host: ${rule.host}
            http:
              paths:
                $for: path
                $in: ${nonEmpty(rule.paths).orValue(['/'])}
                $do:
                  path: ${path}
                  pathType: Prefix
                  backend:
                    service: { name: '${release.name}', port: { name: http } }

    - $if: ${values.autoscaling.enabled}
      apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      metadata: ${vars.metadata}
      spec:
        scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: '${release.name}' }
        minReplicas: ${values.autoscaling.minReplicas}
        maxReplicas: ${values.autoscaling.maxReplicas}
        metrics:
          - type: Resource
            resource:
              name: cpu
              target: { type: Utilization, averageUtilization: '${values.autoscaling.targetCPU}' }

  examples:
    - name: minimal
      values:
        team: search
        image: { repository: registry.example.com/search/api, tag: 1.0.0 }
    - name: public
      values:
        team: payments
        image: { repository: registry.example.com/payments/checkout, tag: 2.14.3 }
        env: { LOG_LEVEL: info }
        secretEnv: { DATABASE_URL: { secret: checkout-db, key: url } }
        config: { app.properties: "currency=EUR\n" }
        sidecars: [{ name: metrics, image: 'registry.example.com/platform/metrics:0.9.1', port: 9102 }]
        ingress: { enabled: true, hosts: [{ host: checkout.example.com }], tlsSecret: checkout-tls }
        autoscaling: { enabled: true, maxReplicas: 20 }
