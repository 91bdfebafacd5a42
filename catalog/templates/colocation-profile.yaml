apiVersion: manifestry/v1
kind: Template
metadata:
  name: colocation-profile
  version: 1.0.0
  description: Has Koordinator run the matching pods at a lower quality of service, beside others.
  owner: manifestry
  tags: [starter, koordinator]
spec:
  parameters:
    type: object
    required: [pods]
    properties:
      pods: { $ref: '#/$defs/labels', minProperties: 1, description: The labels of the pods to colocate. }
      namespaces: { $ref: '#/$defs/labels', description: The labels of their namespaces. Unset means all. }
      qosClass: { type: string, enum: [LSE, LSR, LS, BE, SYSTEM], default: BE }
      priorityClassName: { type: string, default: koord-batch }
      priority: { type: integer, minimum: 0, maximum: 9999, default: 1000, description: Within the class. }
      percent: { type: integer, minimum: 0, maximum: 100, default: 100, description: The share of pods to change. }
      addLabels: { $ref: '#/$defs/labels', default: {} }
      gracePeriodSeconds: { type: integer, minimum: 0 }
    $defs:
      labels: { type: object, additionalProperties: { type: string } }

  resources:
    - apiVersion: config.koordinator.sh/v1alpha1
      kind: ClusterColocationProfile
      metadata:
        name: ${release.name}
      spec:
        selector:
          matchLabels: ${values.pods}
        namespaceSelector:
          $if: ${has(values.namespaces)}
          matchLabels: ${values.namespaces}
        qosClass: ${values.qosClass}
        priorityClassName: ${values.priorityClassName}
        koordinatorPriority: ${values.priority}
        schedulerName: koord-scheduler
        probability: ${values.percent}%
        labels: ${nonEmpty(values.addLabels)}
        patch:
          $if: ${has(values.gracePeriodSeconds)}
          spec:
            terminationGracePeriodSeconds: ${values.gracePeriodSeconds}

  examples:
    - name: batch
      values: { pods: { workload: batch } }
    - name: gradual
      values:
        pods: { workload: spark }
        namespaces: { colocation: enabled }
        percent: 25
        addLabels: { colocated: 'true' }
        gracePeriodSeconds: 30
