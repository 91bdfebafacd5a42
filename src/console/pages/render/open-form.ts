// Where a form's values come from: a link, what was typed earlier, or a release. And how they follow a version or a revision.
import { formatPath, isObject, parsePath, type Path } from '../../../core/json/index.js';
import { releaseKeyOf, type ReleaseKey } from '../../../core/manifest/index.js';
import { ApiError, request } from '../../api/client.js';
import {
  CompareVersionsDocument,
  ReleaseDocument,
  RevisionValuesDocument,
  TemplateFormDocument,
  type TemplateFormQuery,
} from '../../api/generated/operations.js';
import { readFragment } from '../../app/fragment.js';
import { recallWork } from '../../app/work.js';
import { readLink } from '../../form/link.js';
import { migrated, rebased, type Move } from '../../form/rebase.js';
import {
  findAll,
  isSame,
  replaced,
  StoredSecret,
  Unreadable,
  withStoredSecrets,
  type Values,
} from '../../form/values.js';
import { Shape } from '../../schema/shape.js';

/** With a `release`, the form changes that release's values. */
export interface Subject {
  template: string;
  release?: ReleaseKey;
}

type Described = NonNullable<NonNullable<TemplateFormQuery['template']>['version']>;

export interface Form extends Pick<Described, 'version' | 'engine' | 'examples'> {
  shape: Shape;
  values: Values;
  /** All values as YAML, while that can't be read. */
  unreadable?: Unreadable;
  /** The revision that it set out from, with its values as the form's version has them. */
  base?: { revision: number; version: string; values: Values };
  /** A sync of these very values has been started. */
  isDeployed?: boolean;
  /** What a link has left out. */
  omitted?: string[];
  /** Changes that gave way to another revision's. */
  conflicts?: string[];
}

export function workKeyOf({ template, release }: Subject): string {
  return JSON.stringify(['form', template, release && Object.values(releaseKeyOf(release))]);
}

export function isEdited({ values, base, unreadable }: Form): boolean {
  return unreadable !== undefined || findAll(values, Unreadable).length > 0 || !isSame(values, base?.values ?? {});
}

export async function openForm(subject: Subject, version: string): Promise<Form> {
  const [fragment, earlier] = [readFragment(), recallWork(workKeyOf(subject)) as Form | undefined];
  const [blank, now] = await Promise.all([
    blankForm(subject.template, version),
    subject.release && request(ReleaseDocument, subject.release),
  ]);
  // A sync that was refused has made no revision, and then the changes are still wanted.
  const isDone = earlier?.isDeployed && earlier.base?.revision !== now?.release?.revision;
  if (earlier && isEdited(earlier) && !isDone && !fragment?.isLink) return inVersion(subject, earlier, blank);

  const link = fragment && (fragment.isLink || !earlier) ? readLink(fragment.state) : undefined;
  const revision = now?.release && (link?.revision ?? now.release.revision);
  const base = revision ? await baseOf(subject, revision, blank) : undefined;
  if (!link) return { ...blank, base, values: base?.values ?? {} };
  // With no release there is nothing stored to keep.
  const lost = base ? [] : findAll(link.values, StoredSecret).map(([path]) => formatPath(path));
  const values = base
    ? link.values
    : replaced(link.values, (value) => (value instanceof StoredSecret ? undefined : value));
  return { ...blank, base, values, omitted: [...link.omitted, ...lost] };
}

/** The form's changes, laid over a newer revision. It takes that one's version too, unless another was chosen. */
export async function catchUp(
  subject: Subject,
  form: Form,
  now: { revision: number; version: string | null },
): Promise<Form> {
  const version = form.version === form.base?.version && now.version ? now.version : form.version;
  const mine = await inVersion(subject, form, await blankForm(subject.template, version));
  const base = await baseOf(subject, now.revision, mine);
  if (!base) throw new Error(`The release is no longer made from ${subject.template}.`);
  return { ...mine, base, ...rebased(mine.base?.values ?? {}, mine.values, base.values) };
}

async function blankForm(template: string, asked: string): Promise<Form> {
  const found = (await request(TemplateFormDocument, { name: template, version: asked })).template?.version;
  if (!found) throw new ApiError(`There is no version ${asked} of ${template}.`, 404);
  const { schema, ...described } = found;
  return { ...described, shape: Shape.of(schema), values: {} };
}

async function baseOf({ template, release }: Subject, revision: number, form: Form): Promise<Form['base']> {
  const stored =
    release && (await request(RevisionValuesDocument, { ...release, number: revision })).release?.revisionByNumber;
  if (stored?.template !== template || stored.version === null) return undefined;
  const secrets = new Map(stored.secretPaths.map((path): [string, Path] => [path, parsePath(path) ?? []]));
  const values = withStoredSecrets(isObject(stored.values) ? stored.values : {}, secrets);
  const moves = await movesBetween(template, form, stored.version, form.version);
  return { revision, version: stored.version, values: migrated(values, moves, form.shape) };
}

async function inVersion(subject: Subject, form: Form, blank: Form): Promise<Form> {
  if (form.version === blank.version) return form;
  const [forth, back] = await Promise.all([
    movesBetween(subject.template, blank, form.version, blank.version),
    movesBetween(subject.template, blank, blank.version, form.version),
  ]);
  const moves = [...forth, ...back.flatMap(({ from, to }) => (to ? { from: to, to: from } : []))];
  const [old, values] = [form.base?.values ?? {}, form.values].map((one) => migrated(one, moves, blank.shape)) as [
    Values,
    Values,
  ];
  // The service migrates from the release's version, whichever ones the form has passed through.
  const base = form.base && (await baseOf(subject, form.base.revision, blank));
  return { ...form, ...blank, base, ...rebased(old, values, base?.values ?? {}) };
}

async function movesBetween(template: string, { engine }: Form, before: string, after: string): Promise<Move[]> {
  if (before === after || engine !== 'MANIFESTRY') return [];
  const input = { template, before: { version: before }, after: { version: after } };
  const { parameters } = (await request(CompareVersionsDocument, { input })).compareVersions;
  return (parameters?.moves ?? []).map(({ from, to }) => ({ from: parsePath(from) ?? [], to: parsePath(to ?? '') }));
}
