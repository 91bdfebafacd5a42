import type { Field } from '../../field.js';
import { checkAnnotations, checkLabels } from '../../metadata.js';
import { checkDnsLabel, checkDnsSubdomain, checkQualifiedName } from '../../names.js';
import { isKept } from '../shared/gates.js';
import { forbid, hasFormat, inRange, isGiven, oneOf, pluck, requiredFormat } from '../shared/rules.js';
import { checkAdmission } from './admission.js';
import { checkPodAnnotations } from './annotations.js';
import { checkContainers } from './containers.js';
import { checkDns } from './dns.js';
import { checkOperatingSystem } from './operating-system.js';
import { podContext, type PodContext } from './pod-context.js';
import { checkPodResources } from './pod-resources.js';
import { checkResourceClaims } from './resource-claims.js';
import { checkScheduling } from './scheduling.js';
import { checkPodSecurity } from './security.js';
import { checkVolumes } from './volumes.js';

const MOST_INT32 = 2 ** 31 - 1;

export function checkPod(object: Field): void {
  const pod = podContext(object, true);
  checkPodSpec(pod);
  checkAdmission(pod.spec);
  if (isGiven(pod.spec.get('schedulingGates'))) forbid(pod.spec.get('nodeName'), 'while there are scheduling gates');
}

/** `claimTemplates` name the volumes that a StatefulSet adds. */
export function checkPodTemplate(template: Field, claimTemplates: readonly string[] = []): void {
  const pod = podContext(template, false, claimTemplates);
  checkLabels(pod.metadata.get('labels'));
  checkAnnotations(pod.metadata.get('annotations'));
  checkPodSpec(pod, claimTemplates);
}

function checkPodSpec(pod: PodContext, claimTemplates: readonly string[] = []): void {
  const { spec } = pod;
  checkPodAnnotations(pod);
  checkContainers(pod);
  checkVolumes(pod, claimTemplates);
  checkPodResources(spec);
  checkResourceClaims(pod);
  checkPodSecurity(pod);
  checkOperatingSystem(pod);
  checkScheduling(pod);
  checkDns(spec);

  forbid(spec.get('ephemeralContainers'), 'here: they can only be added to a running pod');
  oneOf(spec.get('restartPolicy'), ['Always', 'OnFailure', 'Never']);
  inRange(spec.get('activeDeadlineSeconds'), 1, MOST_INT32);
  for (const key of ['serviceAccountName', 'runtimeClassName']) hasFormat(spec.get(key), checkDnsSubdomain);
  for (const key of ['hostname', 'subdomain']) hasFormat(spec.get(key), checkDnsLabel);
  isKept(spec.get('hostnameOverride'), 'HostnameOverride');
  for (const type of pluck(spec.get('readinessGates'), 'conditionType')) requiredFormat(type, checkQualifiedName);
}
