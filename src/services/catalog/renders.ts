import type { Json } from '../../core/json/index.js';
import type { KindName } from '../../core/manifest/index.js';
import type { Target } from '../../core/schema/index.js';
import type { Compute } from '../../infra/workers/index.js';
import { authorize, type Caller } from '../access/index.js';
import type { ChoosePolicies, ChooseTarget, TargetChoice } from './choose-target.js';
import type { StoredTemplate } from './engines.js';
import { COMPARE, RENDER, RENDER_YAML, type Comparison, type Order, type Rendered } from './tasks/renders.js';
import type { TemplateLoader } from './template-loader.js';

interface Placement extends TargetChoice {
  template: string;
  name?: string;
  namespace?: string;
}

export interface RenderSide {
  /** Exact, a SemVer range or a digest; by default the latest. */
  version?: string;
  values?: Json;
  overlays?: readonly Json[];
}

export type RenderRequest = Placement & RenderSide;

export interface Render extends Rendered {
  version: string;
  digest: string;
}

/** Values and overlays that `after` leaves out are those of `before`, the values migrated. */
export interface CompareRequest extends Placement {
  before?: RenderSide;
  after?: RenderSide;
}

export interface Renders {
  /** Invalid values or output are refused, with findings. */
  render(caller: Caller, request: RenderRequest): Promise<Render>;
  renderYaml(caller: Caller, request: RenderRequest): Promise<Pick<Render, 'version' | 'digest'> & { yaml: string }>;
  compare(caller: Caller, request: CompareRequest): Promise<Comparison>;
}

interface Prepared {
  order: Order;
  targetFor: (kinds: KindName[]) => Promise<Target>;
}

export function createRenders(
  compute: Compute,
  loader: TemplateLoader,
  chooseTarget: ChooseTarget,
  choosePolicies: ChoosePolicies,
): Renders {
  async function orderOf(request: RenderRequest, options?: { inUse?: string }): Promise<Order> {
    const { template, version, values, overlays, name, namespace } = request;
    const { stored, findings: warnings } = await loader.load(template, version, options);
    return { stored, warnings, values, overlays, name, namespace, policies: undefined };
  }

  let renders = 0;
  /** How many renders had begun when a version was first loaded. */
  const firstLoaded = new WeakMap<StoredTemplate, number>();

  /** Asks for the catalog's target and the policies beside the version, so that one statement reads all their generations. */
  async function prepare(caller: Caller, request: RenderRequest): Promise<Prepared> {
    const number = ++renders;
    const early = request.cluster === undefined ? chooseTarget(caller, request, []) : undefined;
    // A refusal of the version comes first, and then nobody waits for these.
    early?.catch(() => undefined);
    const policies = choosePolicies(caller, request);
    policies.catch(() => undefined);
    const order = await orderOf(request);
    order.policies = await policies;
    const loaded = firstLoaded.get(order.stored) ?? renders;
    firstLoaded.set(order.stored, loaded);
    // A version that came after this render began may have brought a kind that the early target lacks.
    const target = loaded < number ? early : undefined;
    return { order, targetFor: (kinds) => target ?? chooseTarget(caller, request, kinds) };
  }

  return {
    async render(caller, request) {
      authorize(caller, 'viewer');
      const { order, targetFor } = await prepare(caller, request);
      const { version, digest } = order.stored;
      return {
        version,
        digest,
        ...(await compute.for(caller).run(RENDER, order, targetFor)),
      };
    },

    async renderYaml(caller, request) {
      authorize(caller, 'viewer');
      const { order, targetFor } = await prepare(caller, request);
      const { version, digest } = order.stored;
      return {
        version,
        digest,
        yaml: await compute.for(caller).run(RENDER_YAML, order, targetFor),
      };
    },

    async compare(caller, { before = {}, after = {}, ...request }) {
      authorize(caller, 'viewer');
      // Looking at a withdrawn version is no new use of it.
      const orderFor = (side: RenderSide): Promise<Order> => orderOf({ ...request, ...side }, { inUse: side.version });
      const [from, to] = await Promise.all([orderFor(before), orderFor(after)]);
      return compute.for(caller).run(COMPARE, { from, to }, (kinds) => chooseTarget(caller, request, kinds));
    },
  };
}
