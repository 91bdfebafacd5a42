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

export const STYLE_LIBRARY = `apiVersion: manifestry/v1
kind: Template
metadata: { name: style, version: 1.0.0 }
spec:
  partials:
    data: { team: '\${args.team}' }
`;

/** It imports the library, and a stock template by its data source name. */
export const STYLED_TEMPLATE = `apiVersion: manifestry/v1
kind: Template
metadata: { name: styled, version: 1.0.0 }
spec:
  imports:
    style: { template: style, version: 1.0.0 }
    map: { template: k8s_config_map_v1_manifest, version: 1.0.0 }
  resources:
    - $render: map
      $with: { data: { $include: style/data, $with: { team: shop } } }
`;

/** Secrets in a list and beside it. Version 2 renames `replicas` and `apiKey`. */
export function usersTemplate(name: string, version = '1.0.0') {
  const [count, key] = version.startsWith('2') ? ['count', 'key'] : ['replicas', 'apiKey'];
  const migrations = version.startsWith('2') ? "[{ from: '1.x', rename: { replicas: count, apiKey: key } }]" : '[]';
  return `apiVersion: manifestry/v1
kind: Template
metadata: { name: ${name}, version: ${version} }
spec:
  migrations: ${migrations}
  parameters:
    type: object
    properties:
      image: { type: string, default: 'a:1' }
      ${count}: { type: integer, default: 1 }
      ${key}: { type: string, writeOnly: true, minLength: 3 }
      users:
        type: array
        default: []
        items:
          type: object
          required: [name, password]
          properties: { name: { type: string }, password: { type: string, writeOnly: true } }
  resources:
    - apiVersion: v1
      kind: ConfigMap
      metadata: { name: "\${release.name}" }
      data: { image: "\${values.image}", replicas: "n=\${values.${count}}" }
    - apiVersion: v1
      kind: Secret
      metadata: { name: "\${release.name}" }
      stringData:
        key: \${values.?${key}}
        users: "\${values.users.map(user, user.name + '=' + user.password).join(' ')}"
`;
}
