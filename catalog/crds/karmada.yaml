# Manifestry's own description of Karmada's work API. Importing Karmada's CRDs supersedes it.
apiVersion: v1
kind: List
items:
  - apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: { name: works.work.karmada.io }
    spec:
      group: work.karmada.io
      names: { kind: Work, plural: works }
      scope: Namespaced
      versions:
        - name: v1alpha1
          served: true
          storage: true
          subresources: { status: {} }
          schema:
            openAPIV3Schema:
              description: Objects for Karmada to apply to the member cluster that the Work's namespace stands for.
              type: object
              required: [spec]
              properties:
                spec:
                  type: object
                  properties:
                    preserveResourcesOnDeletion:
                      { type: boolean, description: Leaves the objects on the member when the Work is deleted. }
                    suspendDispatching: { type: boolean, description: Stops sending changes to the member. }
                    workload:
                      type: object
                      properties:
                        manifests:
                          description: Whole Kubernetes objects.
                          type: array
                          items: &anyObject { type: object, x-kubernetes-preserve-unknown-fields: true }
                status:
                  type: object
                  properties:
                    conditions: &conditions
                      type: array
                      items:
                        type: object
                        required: [lastTransitionTime, message, reason, status, type]
                        properties:
                          lastTransitionTime: { type: string, format: date-time }
                          message: { type: string, maxLength: 32768 }
                          observedGeneration: { type: integer, format: int64, minimum: 0 }
                          reason:
                            type: string
                            minLength: 1
                            maxLength: 1024
                            pattern: '^[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?$'
                          status: { type: string, enum: ['True', 'False', Unknown] }
                          type:
                            type: string
                            maxLength: 316
                            pattern: '^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])$'
                    manifestStatuses:
                      description: What the member reports of each object.
                      type: array
                      items:
                        type: object
                        required: [identifier]
                        properties:
                          health: { type: string, enum: [Healthy, Unhealthy, Unknown] }
                          identifier:
                            type: object
                            required: [kind, name, ordinal, resource, version]
                            properties:
                              group: { type: string }
                              kind: { type: string }
                              name: { type: string }
                              namespace: { type: string }
                              ordinal: { type: integer, description: The object's index in the manifests. }
                              resource: { type: string }
                              version: { type: string }
                          status: *anyObject

  - apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: { name: resourcebindings.work.karmada.io }
    spec:
      group: work.karmada.io
      names: { kind: ResourceBinding, plural: resourcebindings }
      scope: Namespaced
      versions:
        - name: v1alpha1
          served: true
          storage: true
          subresources: { status: {} }
          schema:
            openAPIV3Schema:
              description: Ties a namespaced object to the member clusters that it is scheduled to.
              type: object
              required: [spec]
              properties: &binding
                spec:
                  type: object
                  required: [resource]
                  properties:
                    clusters:
                      description: The chosen members, each with its share of the replicas.
                      type: array
                      items:
                        type: object
                        required: [name]
                        properties:
                          name: { type: string }
                          replicas: { type: integer, format: int32 }
                    resource:
                      description: The object to propagate.
                      type: object
                      required: [apiVersion, kind, name]
                      properties:
                        apiVersion: { type: string }
                        kind: { type: string }
                        name: { type: string }
                        namespace: { type: string }
                        replicas:
                          description: The object's replicas in all. Lost unless Karmada's conversion webhook runs.
                          type: integer
                          format: int32
                        resourcePerReplicas:
                          description: What one replica requests. Lost unless Karmada's conversion webhook runs.
                          type: object
                          additionalProperties:
                            x-kubernetes-int-or-string: true
                            pattern: '^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$'
                        resourceVersion: { type: string }
                status:
                  type: object
                  properties:
                    aggregatedStatus:
                      description: How the object fares on each member.
                      type: array
                      items:
                        type: object
                        required: [clusterName]
                        properties:
                          applied: { type: boolean }
                          appliedMessage: { type: string }
                          clusterName: { type: string }
                          status: *anyObject
                    conditions: *conditions

  - apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: { name: clusterresourcebindings.work.karmada.io }
    spec:
      group: work.karmada.io
      names: { kind: ClusterResourceBinding, plural: clusterresourcebindings }
      scope: Cluster
      versions:
        - name: v1alpha1
          served: true
          storage: true
          subresources: { status: {} }
          schema:
            openAPIV3Schema:
              description: Ties a cluster-scoped object to the member clusters that it is scheduled to.
              type: object
              required: [spec]
              properties: *binding
