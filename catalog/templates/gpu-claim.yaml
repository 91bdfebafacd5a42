apiVersion: manifestry/v1
kind: Template
metadata:
  name: gpu-claim
  version: 1.0.0
  description: A claim for GPUs, in whichever version of resource.k8s.io the target serves.
  owner: manifestry
  tags: [starter, devices]
spec:
  kubernetes: '>=1.30'

  parameters:
    type: object
    properties:
      class: { type: string, default: gpu.example.com, description: A DeviceClass. On 1.30 a ResourceClass. }
      count: { type: integer, minimum: 1, maximum: 32, default: 1 }
      selector: { type: string, description: A CEL condition on `device` that each GPU must meet. }
      perPod: { type: boolean, default: true, description: Whether each pod gets a claim of its own or all share one. }

  vars:
    served: >-
      ${['v1', 'v1beta2', 'v1beta1', 'v1alpha3', 'v1alpha2']
      .filter(version, kubernetes.serves('resource.k8s.io/' + version + '/ResourceClaim'))}
    version: ${vars.served[0]}
    request:
      deviceClassName: ${values.class}
      allocationMode: ExactCount
      count: ${values.count}
      selectors:
        $if: ${has(values.selector)}
        $then: [{ cel: { expression: '${values.selector}' } }]
    spec:
      $if: ${vars.version == 'v1alpha2'}
      $then:
        resourceClassName: ${values.class}
      $else:
        devices:
          requests:
            - $if: ${vars.version in ['v1', 'v1beta2']}
              $then: { name: gpu, exactly: '${vars.request}' }
              $else: { name: gpu, $merge: '${vars.request}' }

  assert:
    - that: ${size(vars.served) > 0}
      message: The target does not serve resource.k8s.io. Turn on dynamic resource allocation.
    - that: ${vars.version != 'v1alpha2' || (values.count == 1 && !has(values.selector))}
      message: count and selector need Kubernetes 1.31 or later.

  resources:
    - $if: ${values.perPod}
      $then:
        apiVersion: resource.k8s.io/${vars.version}
        kind: ResourceClaimTemplate
        metadata: { name: '${release.name}' }
        spec: { spec: '${vars.spec}' }
      $else:
        apiVersion: resource.k8s.io/${vars.version}
        kind: ResourceClaim
        metadata: { name: '${release.name}' }
        spec: ${vars.spec}

  examples:
    - name: one-for-each-pod
      values: {}
    - name: shared
      values: { class: large.gpu.example.com, perPod: false }
