/** A small template. `count` has a default, `token` is a secret, and `extra` adds a ConfigMap. */
export function workerTemplate({ name = 'worker', version = '1.0.0' } = {}) {
  return `apiVersion: manifestry/v1
kind: Template
metadata: { name: ${name}, version: ${version}, description: A queue consumer, owner: platform, tags: [batch] }
spec:
  parameters:
    type: object
    required: [image]
    properties:
      image: { type: string }
      count: { type: integer, default: 2 }
      grace: { type: integer, default: 30 }
      extra: { type: boolean, default: false }
      token: { type: string, writeOnly: true }
  resources:
    - apiVersion: apps/v1
      kind: Deployment
      metadata: { name: "\${release.name}" }
      spec:
        replicas: \${values.count}
        selector: { matchLabels: { app: "\${release.name}" } }
        template:
          metadata: { labels: { app: "\${release.name}" } }
          spec:
            terminationGracePeriodSeconds: \${values.grace}
            containers: [{ name: main, image: "\${values.image}" }]
    - $if: \${values.extra}
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: "\${release.name}-extra" }
    - $if: \${has(values.token)}
      apiVersion: v1
      kind: Secret
      metadata: { name: "\${release.name}-token" }
      stringData: { token: "\${values.token}" }
`;
}

/** As JSON text. */
export function widgetCrd(
  spec: object = { properties: { sizeMB: { type: 'integer' } } },
  { group = 'example.com', plural = 'widgets' } = {},
) {
  const openAPIV3Schema = {
    type: 'object',
    description: 'A small gadget.',
    properties: { spec: { type: 'object', ...spec } },
  };
  return JSON.stringify({
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural}.${group}` },
    spec: {
      group,
      scope: 'Namespaced',
      names: { plural, kind: 'Widget' },
      versions: [{ name: 'v1', served: true, storage: true, schema: { openAPIV3Schema } }],
    },
  });
}
