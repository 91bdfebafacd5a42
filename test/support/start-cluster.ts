import { generateKeyPairSync } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { adminCertificate } from './certificate.js';
import { connectCluster } from './connect-cluster.js';
import { freePort } from './free-port.js';
import { startProcess, type Process } from './processes.js';
import { kubernetesPrograms, NEWEST } from './programs.js';

const FLAGS_BY_VERSION: Record<string, string[]> = {
  // Without the gate it ignores fieldValidation=Strict.
  '1.24': ['--feature-gates=ServerSideFieldValidation=true'],
  '1.30': ['--feature-gates=DynamicResourceAllocation=true', '--runtime-config=resource.k8s.io/v1alpha2=true'],
};

export interface ClusterOptions {
  version?: string;
  /** Also runs kube-controller-manager, for garbage collection and namespace deletion. */
  controllers?: boolean;
  flags?: string[];
}

/** etcd and kube-apiserver on loopback, with no nodes. The token `nobody-token` has no rights until RBAC grants some. */
export async function startCluster({ version = NEWEST, controllers = false, flags = [] }: ClusterOptions = {}) {
  const programs = kubernetesPrograms(version, { install: true });
  if (!programs) throw new Error(`Kubernetes ${version} is neither on PATH nor to be had with micromamba.`);
  const folder = mkdtempSync(join(tmpdir(), 'manifestry-cluster-'));
  const file = (name: string) => join(folder, name);
  const [etcdUrl, peerUrl] = [`http://127.0.0.1:${await freePort()}`, `http://127.0.0.1:${await freePort()}`];
  const port = await freePort();
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  writeFileSync(file('sa.key'), privateKey.export({ type: 'pkcs1', format: 'pem' }));
  writeFileSync(file('tokens.csv'), 'admin-token,admin,1,system:masters\nnobody-token,nobody,2\n');
  const certificates = { alice: adminCertificate('alice'), bob: adminCertificate('bob') };
  writeFileSync(file('clients.crt'), certificates.alice.certificate + certificates.bob.certificate);

  const etcdFlags = [
    `--data-dir=${file('etcd')}`,
    '--unsafe-no-fsync',
    `--listen-client-urls=${etcdUrl}`,
    `--advertise-client-urls=${etcdUrl}`,
    `--listen-peer-urls=${peerUrl}`,
    `--initial-advertise-peer-urls=${peerUrl}`,
    `--initial-cluster=default=${peerUrl}`,
  ];
  const serverFlags = [
    `--etcd-servers=${etcdUrl}`,
    `--cert-dir=${file('certs')}`,
    '--bind-address=127.0.0.1',
    '--advertise-address=127.0.0.1',
    `--secure-port=${port}`,
    '--endpoint-reconciler-type=none',
    '--service-cluster-ip-range=10.96.0.0/16',
    '--allow-privileged',
    `--token-auth-file=${file('tokens.csv')}`,
    `--client-ca-file=${file('clients.crt')}`,
    '--authorization-mode=RBAC',
    '--disable-admission-plugins=ServiceAccount',
    '--service-account-issuer=https://127.0.0.1',
    `--service-account-key-file=${file('sa.key')}`,
    `--service-account-signing-key-file=${file('sa.key')}`,
    ...(FLAGS_BY_VERSION[version] ?? []),
    ...flags,
  ];

  const writeKubeconfig = () => {
    const authority = readFileSync(file('certs/apiserver.crt')).toString('base64');
    const kubeconfig = {
      apiVersion: 'v1',
      kind: 'Config',
      'current-context': 'test',
      clusters: [
        { name: 'test', cluster: { server: `https://127.0.0.1:${port}`, 'certificate-authority-data': authority } },
      ],
      users: [{ name: 'admin', user: { token: 'admin-token' } }],
      contexts: [{ name: 'test', context: { cluster: 'test', user: 'admin' } }],
    };
    writeFileSync(file('kubeconfig'), JSON.stringify(kubeconfig, null, 2));
  };
  const connect = () => connectCluster(file('kubeconfig'), version);

  let server: Process;
  const startApiServer = async () => {
    server = startProcess(programs['kube-apiserver'], serverFlags, file('apiserver.log'));
    await server.until(async () => {
      writeKubeconfig();
      return (await connect().request('GET', '/api/v1/namespaces/default')).status === 200;
    });
    await server.until(async () => (await connect().request('GET', '/readyz')).status === 200);
  };

  const others = [startProcess(programs.etcd, etcdFlags, file('etcd.log'))];
  await startApiServer();
  if (controllers) {
    const managerFlags = [
      `--kubeconfig=${file('kubeconfig')}`,
      '--secure-port=0',
      '--leader-elect=false',
      `--service-account-private-key-file=${file('sa.key')}`,
    ];
    others.push(startProcess(programs['kube-controller-manager'], managerFlags, file('controllers.log')));
  }

  return {
    ...connect(),
    etcdUrl,
    /** Two admins whom the server knows by a client certificate. */
    certificates,
    stopApiServer: () => server.stop(),
    startApiServer,
    async stop() {
      await Promise.all([server, ...others].map((running) => running.stop()));
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export type OwnCluster = Awaited<ReturnType<typeof startCluster>>;
