apiVersion: manifestry/v1
kind: Template
metadata:
  name: reservation
  version: 1.0.0
  description: Has Koordinator hold room on a node for pods that do not exist yet.
  owner: manifestry
  tags: [starter, koordinator]
spec:
  parameters:
    type: object
    required: [owners, requests]
    properties:
      owners: { $ref: '#/$defs/strings', minProperties: 1, description: The labels of the pods that may use it. }
      requests: { $ref: '#/$defs/strings', minProperties: 1, description: The amounts to hold by resource. }
      ttl: { type: string, pattern: '^([0-9]+[hms])+$', default: 24h, description: 0s means for ever. }
      reusable: { type: boolean, default: false, description: Whether more than one pod may use it. }
      nodeSelector: { $ref: '#/$defs/strings', default: {} }
      tolerations: { type: array, items: { $ref: 'k8s:io.k8s.api.core.v1.Toleration' } }
    $defs:
      strings: { type: object, additionalProperties: { type: string } }

  resources:
    - apiVersion: scheduling.koordinator.sh/v1alpha1
      kind: Reservation
      metadata:
        name: ${release.name}
      spec:
        ttl: ${values.ttl}
        allocateOnce: ${!values.reusable}
        owners:
          - labelSelector:
              matchLabels: ${values.owners}
        # The scheduler places this as if it were a pod. It never runs.
        template:
          metadata:
            namespace: ${release.namespace}
          spec:
            schedulerName: koord-scheduler
            nodeSelector: ${nonEmpty(values.nodeSelector)}
            tolerations: ${values.?tolerations}
            containers:
              - name: placeholder
                image: registry.k8s.io/pause:3.10
                resources:
                  requests: ${values.requests}

  examples:
    - name: one-pod
      values: { owners: { app: checkout }, requests: { cpu: 500m, memory: 1Gi } }
    - name: shared-on-spot-nodes
      values:
        owners: { team: search }
        requests: { cpu: '8', memory: 32Gi }
        ttl: 2h30m
        reusable: true
        nodeSelector: { pool: spot }
        tolerations: [{ key: spot, operator: Exists, effect: NoSchedule }]
