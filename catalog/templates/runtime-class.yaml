apiVersion: manifestry/v1
kind: Template
metadata:
  name: runtime-class
  version: 1.0.0
  description: A container runtime, and the nodes that its pods are sent to.
  owner: manifestry
  tags: [starter, nodes]
spec:
  kubernetes: '>=1.24'

  parameters:
    type: object
    required: [handler]
    properties:
      handler: { type: string, description: The runtime's name in the nodes' CRI configuration. }
      nodeSelector: { type: object, additionalProperties: { type: string }, default: {} }
      tolerations: { type: array, items: { $ref: 'k8s:io.k8s.api.core.v1.Toleration' }, default: [] }
      overhead: { type: object, additionalProperties: { type: string }, description: What each pod costs on top. }
      preferBeta: { type: boolean, default: false, description: Use v1beta1 where that is served. }

  vars:
    useBeta: ${values.preferBeta && kubernetes.serves('node.k8s.io/v1beta1/RuntimeClass')}
    scheduling:
      nodeSelector: ${nonEmpty(values.nodeSelector)}
      tolerations: ${nonEmpty(values.tolerations)}

  resources:
    - apiVersion: { $if: '${vars.useBeta}', $then: node.k8s.io/v1beta1, $else: node.k8s.io/v1 }
      kind: RuntimeClass
      metadata:
        name: ${release.name}
      handler: ${values.handler}
      scheduling: ${nonEmpty(vars.scheduling)}
      overhead:
        $if: ${has(values.overhead)}
        podFixed: ${values.overhead}

  examples:
    - name: anywhere
      values: { handler: runsc }
    - name: on-own-nodes
      values:
        handler: kata
        nodeSelector: { runtime: kata }
        tolerations: [{ key: runtime, operator: Equal, value: kata, effect: NoSchedule }]
        overhead: { cpu: 250m, memory: 160Mi }
        preferBeta: true
