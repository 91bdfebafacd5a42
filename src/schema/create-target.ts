import type { Problem } from '../manifest/finding.js';
import type { Bundle } from './bundle.js';
import { indexKinds, type KindIndex } from './kind-index.js';
import { judgedByOlder, notYetServed, removed, servedProblems, unknown, type KindName } from './kind-problems.js';
import type { Kind } from './kind.js';
import { removedBeforeBundles } from './removed-apis.js';
import type { Resolution, Target } from './target.js';

/** What ships with the product. Its functions load on first use and remember. */
export interface Bundled {
  /** Ascending. */
  minors: readonly number[];
  bundle(minor: number): Bundle;
  /** The featured kinds that CRDs define. */
  featured(): KindIndex;
}

/** The target for a Kubernetes version, or with none the unnamed one, with `added` kinds over the bundled ones. */
export function createTarget(bundled: Bundled, named: number | undefined, added: readonly Kind[]): Target {
  const { minors } = bundled;
  const minor = named ?? Math.max(...minors);
  const judge = minors.findLast((one) => one <= minor) ?? Math.min(...minors);
  const older = () =>
    minors
      .filter((one) => one < judge)
      .reverse()
      .map((one) => bundled.bundle(one));
  const newer = () => minors.filter((one) => one > judge).map((one) => bundled.bundle(one));
  const own = indexKinds(added);

  /** Between two bundles, what the older one announced to remove and the newer one lacks is gone. */
  const isGone = ({ apiVersion, kind, deprecation }: Kind) =>
    minor > judge &&
    (deprecation?.removedIn ?? Infinity) <= minor &&
    newer()
      .slice(0, 1)
      .some((next) => !next.kinds.find(apiVersion, kind));
  /** An imported CRD stands for all versions of its kind. */
  const isSuperseded = (kind: Kind) => own.named(kind.kind).some((one) => one.group === kind.group);

  function findServed(apiVersion: string, name: string): Kind | undefined {
    const found = own.find(apiVersion, name) ?? bundled.bundle(judge).kinds.find(apiVersion, name);
    if (found) return own.find(apiVersion, name) || !isGone(found) ? found : undefined;
    const featured = bundled.featured().find(apiVersion, name);
    return featured && !isSuperseded(featured) ? featured : undefined;
  }

  const builtin = () => bundled.bundle(judge).kinds.all.filter((kind) => !isGone(kind));
  let all: readonly Kind[] | undefined;
  function kinds(): readonly Kind[] {
    if (all) return all;
    const past =
      named === undefined
        ? older()
            .reverse()
            .flatMap((bundle) => bundle.kinds.all)
        : [];
    const featured = bundled.featured().all.filter((kind) => !isSuperseded(kind));
    return (all = indexKinds([...past, ...builtin(), ...featured, ...own.all]).all);
  }

  function resolveUnserved(name: KindName): Resolution {
    const inBundle = (bundle: Bundle) => bundle.kinds.find(name.apiVersion, name.kind);
    const refuse = (problem: Problem) => ({ minor: judge, problems: [problem] });
    const last = [bundled.bundle(judge), ...older()].find(inBundle);
    const kind = last && inBundle(last);
    if (last && kind) {
      if (named === undefined)
        return { kind, minor: last.minor, problems: [judgedByOlder(kind, last.minor, minor, builtin())] };
      // An alpha version goes without notice, or sooner than announced.
      const removedIn = minors.includes(last.minor + 1) ? last.minor + 1 : kind.deprecation?.removedIn;
      return refuse(removed(name, minor, removedIn, builtin()));
    }
    const removedIn = removedBeforeBundles(name.apiVersion, name.kind);
    if (removedIn !== undefined) return refuse(removed(name, Math.max(minor, judge), removedIn, builtin()));
    const later = newer().find(inBundle);
    return refuse(later ? notYetServed(name, judge, later.minor, builtin()) : unknown(name, kinds()));
  }

  const resolutions = new Map<Kind, Resolution>();
  return {
    minor,
    problems: minor === judge ? [] : [approximate(minor, judge, minors)],
    resolve(apiVersion, name) {
      const kind = findServed(apiVersion, name);
      if (!kind) return resolveUnserved({ apiVersion, kind: name });
      let resolution = resolutions.get(kind);
      if (!resolution) {
        resolution = { kind, minor: judge, problems: servedProblems(kind, kind.custom ? own.all : builtin()) };
        resolutions.set(kind, resolution);
      }
      return resolution;
    },
    serves(apiVersion, name) {
      const kind = findServed(apiVersion, name);
      if (!kind?.offByDefault) return kind !== undefined;
      // Whoever uses a kind that is off in all its versions has turned it on. Otherwise a version that is on is better.
      return bundled
        .bundle(judge)
        .kinds.named(name)
        .every((one) => one.group !== kind.group || one.offByDefault);
    },
    kinds,
    definition(name) {
      const found = bundled.bundle(judge).definition(name);
      if (found || named !== undefined) return found;
      return older()
        .find((bundle) => bundle.definition(name))
        ?.definition(name);
    },
    withKinds: (more) => createTarget(bundled, named, [...own.all, ...more]),
  };
}

function approximate(minor: number, judge: number, minors: readonly number[]): Problem {
  const list = minors.map((one) => `1.${one}`).join(', ');
  const message = `Kubernetes 1.${minor} is not bundled, so 1.${judge} judged. The bundled versions are ${list}.`;
  return { severity: 'warning', code: 'approximate-target', message, path: [] };
}
