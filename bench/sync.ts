import { manifestsOf } from './support/helm.js';
import { median, repeated, reportBeside, wallMs } from './support/measure.js';
import { check, type Stage } from './support/stage.js';

const OBJECTS = 500;
const WORKS = [
  'Validating 500 objects',
  'First sync of 500 objects',
  'The same again, unchanged',
  'The same with one object changed',
];

export async function sync(stage: Stage) {
  const { cluster, service } = await stage.connected();
  const rounds = await repeated(3, async (round) => {
    const namespaces = [`ours${round}`, `theirs${round}`] as const;
    for (const namespace of namespaces) await cluster.kubectl(['create', 'namespace', namespace]);
    const [ours, theirs] = [manifestsOf(OBJECTS, namespaces[0]), manifestsOf(OBJECTS, namespaces[1])];
    const changed = (text: string) => text.replace('api:1.0.0', 'api:1.0.1');
    const apply = (text: string, ...flags: string[]) =>
      wallMs(() => cluster.kubectl(['apply', '--server-side', ...flags, '-f-'], text));
    const synced = (manifests: string, changes: number) =>
      wallMs(async () =>
        check(
          (await service.sync({ namespace: namespaces[0], name: 'all', manifests })) === changes,
          `${changes} changes were due`,
        ),
      );
    const validated = () =>
      wallMs(async () =>
        check(JSON.parse(await service.text('POST', '/v1/validate', ours)).valid, 'the objects are invalid'),
      );
    return [
      [await validated(), await apply(theirs, '--dry-run=server')],
      [await synced(ours, OBJECTS), await apply(theirs)],
      [await synced(ours, 0), await apply(theirs)],
      [await synced(changed(ours), 1), await apply(changed(theirs))],
    ];
  });
  for (const [index, work] of WORKS.entries()) {
    const side = (which: number) => median(rounds.map((round) => round[index]![which]!));
    reportBeside(work, side(0), 'kubectl', side(1));
  }
}
