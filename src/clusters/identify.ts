import { notKubernetes } from '../kube/exchange.js';
import type { KubeClient } from '../kube/kube-client.js';
import { failedWith } from '../kube/kube-error.js';
import { NAMESPACES } from '../kube/resource.js';
import { textAt } from '../manifest/path.js';
import { parseKubernetesVersion } from '../schema/targets.js';

/** Someone is waiting for the answer. */
const SOON = { attempts: 3, timeoutMs: 10_000 };

export async function readVersion(client: KubeClient): Promise<{ text: string; minor: number }> {
  const version = await client.read('/version', SOON).catch((error: unknown) => {
    throw failedWith(error, 'not-found', 'refused') ? notKubernetes() : error;
  });
  const text = textAt(version, ['gitVersion']) ?? '';
  const minor = parseKubernetesVersion(text);
  if (minor === undefined) throw notKubernetes();
  return { text, minor };
}

/** A cluster has no id of its own, but its `kube-system` Namespace is made once and can't be deleted. */
export async function identify(client: KubeClient): Promise<{ uid: string; kubernetesVersion: string }> {
  const { text: kubernetesVersion } = await readVersion(client);
  const uid = textAt(await client.get(NAMESPACES, { name: 'kube-system' }, SOON), ['metadata', 'uid']);
  if (uid === undefined || !/^[\w-]{1,100}$/.test(uid)) throw notKubernetes();
  return { uid, kubernetesVersion };
}
