// Where a form's values come from: a link, what was typed earlier, or a release. And how they follow a version or a revision.
import { formatPath, isObject, parsePath, type Path } from '../../../core/json/index.js';
import { releaseKeyOf, type ReleaseKey } from '../../../core/manifest/index.js';
import { ApiError, request } from '../../api/client.js';
import {
  CompareVersionsDocument,
  ReleaseDocument,
  RevisionValuesDocument,
  TemplateFormDocument,
  type ReleaseQuery,
  type TemplateFormQuery,
} from '../../api/generated/operations.js';
import { readFragment } from '../../app/fragment.js';
import { recallWork } from '../../app/work.js';
import { readLink, type LinkedForm, type RevisionId } from '../../form/link.js';
import { migrated, movedPath, rebased, type Move, type Rebased } from '../../form/rebase.js';
import {
  findAll,
  isSame,
  memberAt,
  replaced,
  StoredSecret,
  Unreadable,
  withMember,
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

export interface Form extends Pick<Described, 'version' | 'engine' | 'examples'>, Partial<Omit<Rebased, 'values'>> {
  shape: Shape;
  values: Values;
  /** All values as YAML, while that can't be read. */
  unreadable?: Unreadable;
  /** The revision that it set out from, with its values as the form's version has them. */
  base?: RevisionId & { version: string; values: Values };
  /** Of the sync that was started with these very values. */
  syncId?: string;
  /** What a link has left out. */
  omitted?: string[];
  /** It was opened by a link to an earlier release of this name, and has none of that link's values. */
  hasDeadLink?: boolean;
}

export function workKeyOf({ template, release }: Subject): string {
  return JSON.stringify(['form', template, release && Object.values(releaseKeyOf(release))]);
}

type Live = NonNullable<ReleaseQuery['release']>;

export function isAt(base: RevisionId | undefined, release: Pick<Live, 'id' | 'revision'> | null | undefined): boolean {
  return base?.releaseId === release?.id && base?.revision === release?.revision;
}

export function isReadable({ values, unreadable }: Form): boolean {
  return unreadable === undefined && findAll(values, Unreadable).length === 0;
}

/** What a link has left out, until it is typed anew. */
export function stillOmitted({ omitted = [], values, base }: Form): string[] {
  return omitted.filter((text) => {
    const [own, stored] = [values, base?.values].map((one) => memberAt(one, parsePath(text) ?? []));
    return own == null || isSame(own, stored);
  });
}

export async function openForm(subject: Subject, version: string): Promise<Form> {
  const [fragment, earlier] = [readFragment(), recallWork(workKeyOf(subject)) as Form | undefined];
  const [blank, found] = await Promise.all([
    blankForm(subject.template, version),
    subject.release && request(ReleaseDocument, subject.release),
  ]);
  const now = found?.release;
  const isEdited = earlier && !(isReadable(earlier) && isSame(earlier.values, earlier.base?.values ?? {}));
  const isDone = earlier && !isAt(earlier.base, now) && (await isDeployed(subject, earlier));
  const hasNews = earlier && (earlier.undone?.length || stillOmitted(earlier).length) && isAt(earlier.base, now);
  if (earlier && (isEdited || hasNews) && !isDone && !fragment?.isLink) return inVersion(subject, earlier, blank);

  const given = fragment?.state && (fragment.isLink || !earlier) ? readLink(fragment.state) : undefined;
  const hasDeadLink = Boolean(now && given?.base && given.base.releaseId !== now.id);
  const link = hasDeadLink ? undefined : given;
  const linked =
    link?.version && link.version !== blank.version ? await blankForm(subject.template, link.version) : blank;
  const base = now?.revision
    ? await baseOf(subject, link?.base ?? { releaseId: now.id, revision: now.revision }, linked)
    : undefined;
  const contents = link ? fromLink(link, base?.values) : { values: base?.values ?? {} };
  return inVersion(subject, { ...linked, base, hasDeadLink, ...contents }, blank);
}

/** A sync that was refused has made no revision, though someone else's may have. The changes are then still wanted. */
async function isDeployed({ release }: Subject, { base, syncId }: Form): Promise<boolean> {
  if (!syncId || !release || !base) return syncId !== undefined;
  const found = (await request(RevisionValuesDocument, { ...release, number: base.revision + 1 })).release;
  return (found?.revisionByNumber?.syncId ?? syncId) === syncId;
}

function fromLink(link: LinkedForm, stored: Values | undefined): Pick<Form, 'values' | 'omitted'> {
  if (!stored) {
    const lost = findAll(link.values, StoredSecret).map(([path]) => formatPath(path));
    return {
      values: replaced(link.values, (value) => (value instanceof StoredSecret ? undefined : value)),
      omitted: [...link.omitted, ...lost],
    };
  }
  const secrets = new Set(findAll(stored, StoredSecret).map(([, { from }]) => formatPath(from)));
  const values = replaced(link.values, (value) =>
    value instanceof StoredSecret && !secrets.has(formatPath(value.from))
      ? (memberAt(stored, value.from) ?? value)
      : value,
  );
  // What is left out was not removed, so the stored value stands in. In a list its place may be another item's.
  const paths = link.omitted
    .map((path) => parsePath(path) ?? [0])
    .filter((path) => path.every((step) => typeof step === 'string'));
  const restored = paths.filter((path) => memberAt(values, path) === undefined && memberAt(stored, path) !== undefined);
  return {
    values: restored.reduce((all, path) => withMember(all, path, memberAt(stored, path)), values),
    omitted: link.omitted,
  };
}

/** The form's changes, laid over a newer revision. It takes that one's version too, unless another was chosen. */
export async function catchUp(subject: Subject, form: Form, now: Live): Promise<Form> {
  const version = form.version === form.base?.version && now.version ? now.version : form.version;
  const mine = await inVersion(subject, form, await blankForm(subject.template, version));
  const base = await baseOf(subject, { releaseId: now.id, revision: now.revision }, mine);
  if (!base) throw new ApiError(`The release is no longer made from ${subject.template}.`, 409);
  return { ...mine, base, ...rebased(mine.base?.values ?? {}, mine.values, base.values, { isOtherRevision: true }) };
}

async function blankForm(template: string, asked: string): Promise<Form> {
  const found = (await request(TemplateFormDocument, { name: template, version: asked })).template?.version;
  if (!found) throw new ApiError(`There is no version ${asked} of ${template}.`, 404);
  const { schema, ...described } = found;
  return { ...described, shape: Shape.of(schema), values: {} };
}

/** Nothing if that revision is gone, or is of another template. */
async function baseOf(
  { template, release }: Subject,
  { releaseId, revision }: RevisionId,
  form: Form,
): Promise<Form['base']> {
  const found = release && (await request(RevisionValuesDocument, { ...release, number: revision })).release;
  const stored = found?.id === releaseId ? found.revisionByNumber : undefined;
  if (stored?.template !== template || stored.version === null) return undefined;
  const secrets = new Map(stored.secretPaths.map((path): [string, Path] => [path, parsePath(path) ?? []]));
  const { forth, back } = await movesBetween(template, form, stored.version, form.version);
  const moved = migrated(
    withStoredSecrets(isObject(stored.values) ? stored.values : {}, secrets),
    [...forth, ...back],
    form.shape,
  );
  // The service looks a secret up after it has migrated the stored values, which it does only to a newer version.
  const values =
    forth.length === 0
      ? moved
      : replaced(moved, (value, path) => (value instanceof StoredSecret ? new StoredSecret(path) : value));
  return { releaseId, revision, version: stored.version, values };
}

async function inVersion(subject: Subject, form: Form, blank: Form): Promise<Form> {
  if (form.version === blank.version) return form;
  const { forth, back } = await movesBetween(subject.template, blank, form.version, blank.version);
  if (forth.length + back.length > 0 && !isReadable(form))
    throw new ApiError(
      `Values that can't be read can't be migrated. Choose the version ${form.version} again, and mend or reset them.`,
      409,
    );
  const carried = (values: Values): Values => migrated(values, [...forth, ...back], blank.shape);
  const old = carried(form.base?.values ?? {});
  // From the release's own version, whichever ones the form has passed through.
  const base = form.base && ((await baseOf(subject, form.base, blank)) ?? { ...form.base, values: old });
  const renamed = new Map(
    findAll(old, StoredSecret).map(([path, { from }]) => [formatPath(from), memberAt(base?.values, path)]),
  );
  const relabelled = (values: Values): Values =>
    replaced(values, (value) => (value instanceof StoredSecret ? renamed.get(formatPath(value.from)) : value));
  const { values } = rebased(relabelled(old), relabelled(carried(form.values)), base?.values ?? {});
  const omitted = stillOmitted(form).map((text) => movedPath(text, [...forth, ...back]));
  return { ...form, ...blank, base, values, omitted };
}

/** The way to an older version is the newer one's migration, reversed. One of the two lists is empty. */
async function movesBetween(
  template: string,
  { engine }: Form,
  from: string,
  to: string,
): Promise<Record<'forth' | 'back', Move[]>> {
  async function migration(before: string, after: string): Promise<Move[]> {
    if (before === after || engine !== 'MANIFESTRY') return [];
    const input = { template, before: { version: before }, after: { version: after } };
    const { parameters } = (await request(CompareVersionsDocument, { input })).compareVersions;
    return (parameters?.moves ?? []).map((move) => ({
      from: parsePath(move.from) ?? [],
      to: parsePath(move.to ?? ''),
    }));
  }
  const [forth, back] = await Promise.all([migration(from, to), migration(to, from)]);
  return { forth, back: back.flatMap((move) => (move.to ? { from: move.to, to: move.from } : [])) };
}
