import { checkDnsLabel, checkDnsSubdomain } from '../../../core/validate/index.js';
import { faultOfLabels } from '../../clusters/index.js';
import { invalidRequest, type Desired, type DesiredState, type ReleaseRequest } from '../model/index.js';

const TIMEOUT_SECONDS = { usual: 300, most: 3600 };

const PLAIN_TEXT = /^[!-~]{0,200}$/;

const TEMPLATE_FIELDS = [
  'template',
  'version',
  'values',
  'keepValues',
  'keepValuesFrom',
  'overlays',
  'keepOverlays',
  'fromHelm',
  'regenerate',
] as const;

/** Refuses what is wrong whatever the release and the cluster hold, and gives the options in full. */
export function checkRequest(request: ReleaseRequest): DesiredState['options'] {
  const faults = { namespace: checkDnsLabel(request.namespace), name: checkDnsSubdomain(request.name) };
  for (const [field, fault] of Object.entries(faults))
    if (fault) throw invalidRequest(`The release's ${field} is not valid. ${fault}`);

  const timeoutSeconds = request.timeoutSeconds ?? TIMEOUT_SECONDS.usual;
  if (!Number.isInteger(timeoutSeconds) || timeoutSeconds < 1 || timeoutSeconds > TIMEOUT_SECONDS.most) {
    throw invalidRequest(`timeoutSeconds must be a whole number from 1 to ${TIMEOUT_SECONDS.most}.`);
  }
  if (request.operation === 'test') return { adopt: request.adopt, timeoutSeconds };
  const { allowDestroy, waitHealthy, skipHooks } = request;
  const common = { allowDestroy, waitHealthy, skipHooks, timeoutSeconds };
  for (const field of ['owner', 'commit'] as const) {
    if (!PLAIN_TEXT.test((request as Partial<Desired>)[field] ?? ''))
      throw invalidRequest(`"${field}" takes up to 200 printable ASCII characters, without blanks.`);
  }
  if (request.operation === 'uninstall') return { ...common, orphan: request.orphan };
  if (request.operation === 'sync') checkDesired(request);
  if (request.operation === 'sync' && request.fromHelm) common.skipHooks = true;
  return { ...common, force: request.force, adopt: request.adopt };
}

function checkDesired(desired: Desired): void {
  const fault = faultOfLabels(desired.labels ?? {});
  if (fault) throw invalidRequest(fault);
  if (desired.manifests !== undefined) {
    const extra = TEMPLATE_FIELDS.find((field) => desired[field] !== undefined && desired[field] !== false);
    if (extra) throw invalidRequest(`"${extra}" does not go with "manifests": give a template or manifests, not both.`);
  } else if (desired.template === undefined && !desired.fromHelm) {
    throw invalidRequest('Give either "template" or "manifests".');
  }
  if (desired.keepSecrets && desired.manifests === undefined)
    throw invalidRequest('keepSecrets is for "manifests". Name a template\'s secrets in keepValues.');
  if (desired.fromHelm && desired.regenerate)
    throw invalidRequest('A take-over keeps what is generated. Set regenerate in the next sync.');
  if (desired.keepOverlays && desired.overlays !== undefined) {
    throw invalidRequest('keepOverlays is set, so "overlays" would be ignored. Leave one of them out.');
  }
}
