# Manifestry's own description of Koordinator's kinds. Importing Koordinator's CRDs supersedes it.
apiVersion: v1
kind: List
items:
  - apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: { name: clustercolocationprofiles.config.koordinator.sh }
    spec:
      group: config.koordinator.sh
      names: { kind: ClusterColocationProfile, plural: clustercolocationprofiles }
      scope: Cluster
      versions:
        - name: v1alpha1
          served: true
          storage: true
          subresources: { status: {} }
          schema:
            openAPIV3Schema:
              description: Changes that Koordinator makes to new pods, so that they share nodes with other workloads.
              type: object
              properties:
                spec:
                  type: object
                  properties:
                    annotations: &textMap
                      description: Added to each pod.
                      type: object
                      additionalProperties: { type: string }
                    annotationKeysMapping: { <<: *textMap, description: Copies a pod's annotations to other keys. }
                    labels: *textMap
                    labelKeysMapping: { <<: *textMap, description: Copies a pod's labels to other keys. }
                    labelSuffixes: { <<: *textMap, description: Text to append to the values of these labels. }
                    koordinatorPriority:
                      { type: integer, format: int32, description: Ranks pods within their priority class. }
                    selector: &podSelector
                      description: Picks pods by their labels.
                      type: object
                      x-kubernetes-map-type: atomic
                      properties:
                        matchExpressions:
                          type: array
                          x-kubernetes-list-type: atomic
                          items:
                            type: object
                            required: [key, operator]
                            properties:
                              key: { type: string }
                              operator: { type: string }
                              values: &texts { type: array, x-kubernetes-list-type: atomic, items: { type: string } }
                        matchLabels: &labels { type: object, additionalProperties: { type: string } }
                    namespaceSelector: { <<: *podSelector, description: Picks pods by their namespace's labels. }
                    patch:
                      description: A partial pod, merged into each one.
                      x-kubernetes-preserve-unknown-fields: true
                    priorityClassName: { type: string, description: The PriorityClass that the pods get. }
                    probability:
                      description: The share of matching pods to change, such as 50 or "50%".
                      x-kubernetes-int-or-string: true
                    qosClass:
                      description: Koordinator's quality of service for the pods.
                      type: string
                      enum: [LSE, LSR, LS, BE, SYSTEM]
                    schedulerName: { type: string, description: The scheduler that the pods get. }
                status: { type: object }

  - apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: { name: devices.scheduling.koordinator.sh }
    spec:
      group: scheduling.koordinator.sh
      names: { kind: Device, plural: devices }
      scope: Cluster
      versions:
        - name: v1alpha1
          served: true
          storage: true
          schema:
            openAPIV3Schema:
              description: The GPUs, RDMA cards and other devices of the node of the same name.
              type: object
              properties:
                spec:
                  type: object
                  properties:
                    devices:
                      type: array
                      items:
                        type: object
                        required: [health]
                        properties:
                          conditions:
                            type: array
                            items:
                              type: object
                              required: [lastTransitionTime, message, reason, status, type]
                              properties:
                                lastTransitionTime: &time { type: string, format: date-time }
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
                          health: { type: boolean, default: false, description: Whether the device may be used. }
                          id: { type: string, description: The device's UUID. }
                          labels: *labels
                          minor: { type: integer, format: int32, description: Its number on the node. }
                          moduleID: { type: integer, format: int32, description: Its physical slot. }
                          resources: &quantities
                            description: Quantities by resource name.
                            type: object
                            additionalProperties:
                              x-kubernetes-int-or-string: true
                              pattern: '^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$'
                          topology:
                            description: Where the device is attached.
                            type: object
                            required: [nodeID, pcieID, socketID]
                            properties:
                              busID: { type: string }
                              nodeID: { type: integer, format: int32, description: The NUMA node. }
                              pcieID: { type: string }
                              socketID: { type: integer, format: int32 }
                          type: { type: string, description: Such as gpu or rdma. }
                          vfGroups:
                            description: Its virtual functions, in labelled groups.
                            type: array
                            items:
                              type: object
                              properties:
                                labels: *labels
                                vfs:
                                  type: array
                                  items:
                                    type: object
                                    required: [minor]
                                    properties:
                                      busID: { type: string }
                                      minor: { type: integer, format: int32 }
                status:
                  type: object
                  properties:
                    allocations:
                      description: Which pods hold which devices, by type of device.
                      type: array
                      items:
                        type: object
                        properties:
                          entries:
                            type: array
                            items:
                              type: object
                              properties:
                                minors: { type: array, items: { type: integer, format: int32 } }
                                name: { type: string }
                                namespace: { type: string }
                                uuid: { type: string }
                          type: { type: string }

  - apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: { name: podmigrationjobs.scheduling.koordinator.sh }
    spec:
      group: scheduling.koordinator.sh
      names: { kind: PodMigrationJob, plural: podmigrationjobs }
      scope: Cluster
      versions:
        - name: v1alpha1
          served: true
          storage: true
          subresources: { status: {} }
          schema:
            openAPIV3Schema:
              description: Moves a pod off its node, by default after reserving room for it elsewhere.
              type: object
              properties:
                spec:
                  type: object
                  required: [podRef]
                  properties:
                    deleteOptions:
                      description: How the old pod is deleted.
                      type: object
                      properties:
                        apiVersion: { type: string }
                        dryRun: *texts
                        gracePeriodSeconds: { type: integer, format: int64 }
                        ignoreStoreReadErrorWithClusterBreakingPotential: { type: boolean }
                        kind: { type: string }
                        orphanDependents: { type: boolean }
                        preconditions:
                          type: object
                          properties:
                            resourceVersion: { type: string }
                            uid: { type: string }
                        propagationPolicy: { type: string }
                    mode: { type: string, description: ReservationFirst or EvictDirectly. }
                    paused: { type: boolean, description: Holds the job where it is. }
                    podRef: &reference
                      description: Names one object.
                      type: object
                      x-kubernetes-map-type: atomic
                      properties:
                        apiVersion: { type: string }
                        fieldPath: { type: string }
                        kind: { type: string }
                        name: { type: string }
                        namespace: { type: string }
                        resourceVersion: { type: string }
                        uid: { type: string }
                    reservationOptions:
                      description: The room that the pod moves to.
                      type: object
                      properties:
                        preemptionOptions: { type: object }
                        reservationRef: { <<: *reference, description: An existing Reservation to use. }
                        template:
                          description: The metadata and spec of a Reservation to make.
                          x-kubernetes-preserve-unknown-fields: true
                    ttl: { type: string, description: 'How long the job may take, such as 5m.' }
                status:
                  type: object
                  properties:
                    conditions:
                      type: array
                      items:
                        type: object
                        required: [status, type]
                        properties:
                          lastProbeTime: { <<: *time, nullable: true }
                          lastTransitionTime: { <<: *time, nullable: true }
                          message: { type: string }
                          reason: { type: string }
                          status: { type: string }
                          type: { type: string }
                    message: { type: string }
                    nodeName: { type: string }
                    phase: { type: string }
                    podRef: *reference
                    preemptedPodsRef: &references { type: array, items: *reference }
                    preemptedPodsReservation:
                      type: array
                      items:
                        type: object
                        properties:
                          name: { type: string }
                          namespace: { type: string }
                          nodeName: { type: string }
                          phase: { type: string }
                          podsRef: *references
                          preemptedPodRef: *reference
                    reason: { type: string }
                    status: { type: string }

  - apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: { name: reservations.scheduling.koordinator.sh }
    spec:
      group: scheduling.koordinator.sh
      names: { kind: Reservation, plural: reservations }
      scope: Cluster
      versions:
        - name: v1alpha1
          served: true
          storage: true
          subresources: { status: {} }
          schema:
            openAPIV3Schema:
              description: Keeps room on a node for pods that don't exist yet.
              type: object
              properties:
                spec:
                  type: object
                  required: [owners, template]
                  properties:
                    allocateOnce: { type: boolean, default: true, description: Ends once one pod has used it. }
                    allocatePolicy:
                      description: Whether a pod may add the node's free resources to the reserved ones (Aligned).
                      type: string
                      enum: [Aligned, Restricted]
                    expires: { <<: *time, description: When it ends. Wins over ttl. }
                    owners:
                      description: Who may use the room. A pod must match all the fields of one entry.
                      type: array
                      minItems: 1
                      items:
                        type: object
                        minProperties: 1
                        properties:
                          controller:
                            description: Picks pods by their controller.
                            type: object
                            x-kubernetes-map-type: atomic
                            required: [apiVersion, kind, name, uid]
                            properties:
                              apiVersion: { type: string }
                              blockOwnerDeletion: { type: boolean }
                              controller: { type: boolean }
                              kind: { type: string }
                              name: { type: string }
                              namespace: { type: string }
                              uid: { type: string }
                          labelSelector: *podSelector
                          object: *reference
                    preAllocation: { type: boolean, description: May claim room that running pods still hold. }
                    preAllocationPolicy:
                      type: object
                      properties:
                        enableMultiple: { type: boolean, default: false }
                        mode: { type: string, default: Default, enum: [Default, Cluster] }
                    taints:
                      description: Keep away the pods that don't tolerate them.
                      type: array
                      items:
                        type: object
                        required: [effect, key]
                        properties:
                          effect: { type: string }
                          key: { type: string }
                          timeAdded: *time
                          value: { type: string }
                    template:
                      description: A pod template that says how much room to keep, and where.
                      x-kubernetes-preserve-unknown-fields: true
                    ttl: { type: string, default: 24h, description: How long it lasts. 0s is for ever. }
                    unschedulable: { type: boolean, description: Admits no further pods. }
                status:
                  type: object
                  properties:
                    allocatable: *quantities
                    allocated: *quantities
                    conditions:
                      type: array
                      items:
                        type: object
                        properties:
                          lastProbeTime: *time
                          lastTransitionTime: *time
                          message: { type: string }
                          reason: { type: string }
                          status: { type: string }
                          type: { type: string }
                    currentOwners: *references
                    nodeName: { type: string }
                    phase: { type: string, default: Pending }
