// What the description shows, and the console's reference prints as commands. Together they deploy `shop` to the cluster `dev`.
const RELEASE = { cluster: 'dev', namespace: 'shop', name: 'shop' };
const VALUES = { team: 'shop', image: { repository: 'nginx', tag: '1.27' } };
const DESIRED = { template: 'web-service', values: VALUES };

const configMap = (greeting: string): string => `apiVersion: v1
kind: ConfigMap
metadata: { name: greeting }
data: { text: ${greeting} }
`;

const TEMPLATE = `apiVersion: manifestry/v1
kind: Template
metadata: { name: settings, version: 1.0.0 }
spec:
  resources:
    - apiVersion: v1
      kind: ConfigMap
      metadata: { name: "\${release.name}" }
`;

const CRD = `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: { name: databases.example.com }
spec:
  group: example.com
  scope: Namespaced
  names: { kind: Database, plural: databases }
  versions:
    - { name: v1, served: true, storage: true, schema: { openAPIV3Schema: { type: object } } }
`;

const HEALTH_RULE = `apiVersion: manifestry/v1
kind: HealthRule
spec:
  group: example.com
  kind: Database
  cases: [{ when: "object.condition('Ready').status == 'True'", health: healthy }]
`;

const POLICY = `apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: { name: few-replicas }
spec:
  matchConstraints:
    resourceRules: [{ apiGroups: [apps], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [deployments] }]
  validations: [{ expression: object.spec.replicas <= 50 }]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: { name: few-replicas }
spec: { policyName: few-replicas, validationActions: [Warn] }
`;

const COMMENT = { comment: 'As discussed.' };
const REASON = { reason: 'Checkout is down.' };
const ROLLOUT = { template: 'web-service', stages: [{ selector: 'env=dev' }, { selector: 'env=prod', manual: true }] };

/** By the id of the route. A chart's archive has none, since it is no text. */
export const EXAMPLE_BODIES: Record<string, unknown> = {
  render: { name: 'shop', values: VALUES },
  compareVersions: { before: { values: VALUES }, after: { values: { ...VALUES, replicas: 3 } } },
  validate: configMap('hello'),
  diff: { before: configMap('hello'), after: configMap('welcome') },
  publishTemplate: TEMPLATE,
  setTemplateVersionStatus: { status: 'active' },
  draftTemplate: configMap('hello'),
  importKinds: CRD,
  createPlan: { ...RELEASE, ...DESIRED },
  approvePlan: COMMENT,
  rejectPlan: COMMENT,
  overridePlan: REASON,
  startSync: { ...RELEASE, ...DESIRED },
  rollBackRelease: { revision: 1 },
  testRelease: {},
  syncFleet: { selector: 'env=dev', namespace: 'shop', name: 'shop', ...DESIRED },
  getImpact: {},
  checkUpgrade: { kubernetes: '1.34' },
  startRollout: ROLLOUT,
  previewRollout: ROLLOUT,
  rollbackRollout: {},
  resumeRollout: { stage: 1 },
  approveRollout: COMMENT,
  rejectRollout: COMMENT,
  overrideRollout: REASON,
  registerCluster: { inCluster: true, labels: { env: 'dev' } },
  updateCluster: { labels: { env: 'dev' } },
  setHealthRules: HEALTH_RULE,
  setPolicies: POLICY,
  getPolicyImpact: POLICY,
  setProtection: { clusters: ['prod-*'], namespaces: ['*'], approvals: 1 },
  startBackstageSync: { ...RELEASE, template: 'web-service', version: '1.0.0', answers: VALUES },
  createToken: { name: 'portal', grants: [{ role: 'viewer', clusters: ['*'], namespaces: ['*'] }] },
  createWebhook: { name: 'chat', url: 'https://hooks.example.com/deploys', events: ['sync.finished'], enabled: false },
  updateWebhook: { enabled: false },
};

const EXAMPLE_PARAMETERS: Record<string, Record<string, string>> = {
  templates: { name: 'web-service', version: '1.0.0' },
  kinds: { group: 'apps', version: 'v1', kind: 'Deployment' },
  releases: { ...RELEASE, revision: '1' },
  clusters: { name: 'dev' },
  'health-rules': { group: 'example.com', kind: 'Database' },
  policies: { name: 'few-replicas' },
  protections: { name: 'production' },
};

/** An id has none, since the service makes it. */
export function exampleOfParameter(path: string, name: string): string | undefined {
  return EXAMPLE_PARAMETERS[path.split('/')[2] ?? '']?.[name];
}
