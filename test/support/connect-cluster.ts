import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Agent, request, type Dispatcher } from 'undici';
import { parse } from 'yaml';
import { kubernetesPrograms } from './programs.js';

/** A test's own way to an API server, which shares no code with the product's. */
export function connectCluster(kubeconfigFile: string, version: string) {
  const kubeconfig = readFileSync(kubeconfigFile, 'utf8');
  const { clusters, users } = parse(kubeconfig);
  const server: string = clusters[0].cluster.server;
  const dispatcher = new Agent({
    connect: { ca: Buffer.from(clusters[0].cluster['certificate-authority-data'], 'base64') },
  });

  return {
    version,
    server,
    kubeconfig,
    kubeconfigFile,

    /** A body that is not text is sent as JSON. */
    async request(method: Dispatcher.HttpMethod, path: string, body?: unknown, contentType = 'application/json') {
      const reply = await request(server + path, {
        dispatcher,
        method,
        headers: { authorization: `Bearer ${users[0].user.token}`, 'content-type': contentType },
        body: body === undefined || typeof body === 'string' ? body : JSON.stringify(body),
      });
      const text = await reply.body.text();
      return { status: reply.statusCode, headers: reply.headers, text, json: () => JSON.parse(text) };
    },

    /** Its output; rejects with its errors if it fails. */
    kubectl(args: string[], input = '') {
      const own = [`--kubeconfig=${kubeconfigFile}`, `--cache-dir=${join(dirname(kubeconfigFile), 'cache')}`];
      return new Promise<string>((resolve, reject) => {
        const child = execFile(
          kubernetesPrograms(version)!.kubectl,
          [...own, ...args],
          { maxBuffer: 1 << 28 },
          (error, out, errors) => (error ? reject(new Error(`kubectl ${args.join(' ')}: ${errors}`)) : resolve(out)),
        );
        // kubectl may end without reading its input.
        child.stdin!.on('error', () => undefined).end(input);
      });
    },
  };
}

export type TestCluster = ReturnType<typeof connectCluster>;
