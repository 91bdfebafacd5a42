import {
  defaultFieldResolver,
  getNamedType,
  getNullableType,
  isListType,
  isObjectType,
  Kind,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  type SelectionSetNode,
} from 'graphql';
import { LIMITS } from '../../core/limits/index.js';
import { pastLimit } from '../../infra/errors/index.js';
import { weightOf } from '../../infra/workers/index.js';
import type { Context } from './context.js';

const MOST_FIELDS = 400_000;
/** Fields are made on the main thread, and this many of them take it about 40 ms. */
const FIELDS_PER_TURN = 30_000;
/** The resolver may have validated or rendered in this one. */
const FIELDS_IN_FIRST_TURN = 5000;
const MOST_BYTES = 2 * LIMITS.expandedBytes;

interface Spent {
  fields: number;
  bytes: number;
  /** Aliases repeat a value, and weighing it is work too. */
  weights: Map<unknown, number>;
  /** The turn in which the latest fields are made, and how many it has. */
  turn?: Promise<void>;
  fieldsInTurn: number;
}

/**
 * An operation's cost can't know how long a list of findings or a rendered file will be, and aliases repeat them at
 * will. So they are also charged as they are resolved, and long lists are spread over turns of the event loop.
 */
export function chargeAnswers(schema: GraphQLSchema): GraphQLSchema {
  // By an object that each execution has of its own, a subscription's events included.
  const spending = new WeakMap<object, Spent>();

  function charge(value: unknown, isLeaf: boolean, context: Context, info: GraphQLResolveInfo): unknown {
    if (typeof value === 'string' ? value.length < 1000 : value == null) return value;
    const spent: Spent = spending.get(info.variableValues) ?? {
      fields: 0,
      bytes: 0,
      weights: new Map(),
      fieldsInTurn: 0,
    };
    spending.set(info.variableValues, spent);
    if (isLeaf) {
      const weight = spent.weights.get(value) ?? weightOf(value, MOST_BYTES - spent.bytes);
      if (typeof value === 'object') spent.weights.set(value, weight);
      spent.bytes += weight;
      if (spent.bytes > MOST_BYTES) throw pastLimit(`An answer may have ${MOST_BYTES / 2 ** 20} MiB at most.`);
    }
    if (isLeaf || !Array.isArray(value)) return value;

    const fieldsOfItem = info.fieldNodes.reduce((count, node) => count + countFields(node.selectionSet, info), 0);
    spent.fields += value.length * fieldsOfItem;
    refuseExcess(spent);
    return inTurns(value, fieldsOfItem, spent, context);
  }

  const types = Object.values(schema.getTypeMap()).filter((type) => isObjectType(type));
  for (const field of types
    .filter(({ name }) => !name.startsWith('__'))
    .flatMap((type) => Object.values(type.getFields()))) {
    const isLeaf = ['String', 'JSON'].includes(getNamedType(field.type).name);
    if (!isLeaf && !isListType(getNullableType(field.type))) continue;
    const { resolve = defaultFieldResolver } = field;
    field.resolve = (parent, args, context: Context, info) => {
      const value: unknown = resolve(parent, args, context, info);
      return value instanceof Promise
        ? value.then((resolved) => charge(resolved, isLeaf, context, info))
        : charge(value, isLeaf, context, info);
    };
  }
  return schema;
}

function refuseExcess({ fields }: Spent): void {
  if (fields > MOST_FIELDS) throw pastLimit(`An answer may have ${MOST_FIELDS} fields at most.`);
}

/** A list waits as a whole if it can: a promise for each of 100,000 items makes the collector pause for 200 ms. */
function inTurns(list: unknown[], fieldsOfItem: number, spent: Spent, { compute }: Context): unknown {
  function inTurn(value: unknown, fields: number): unknown {
    spent.fieldsInTurn += fields;
    if (spent.fieldsInTurn > (spent.turn ? FIELDS_PER_TURN : FIELDS_IN_FIRST_TURN))
      [spent.turn, spent.fieldsInTurn] = [compute.nextTurn(), fields];
    return spent.turn ? spent.turn.then(() => (refuseExcess(spent), value)) : value;
  }
  const fields = list.length * fieldsOfItem;
  return fields <= FIELDS_PER_TURN ? inTurn(list, fields) : list.map((item) => inTurn(item, fieldsOfItem));
}

function countFields(set: SelectionSetNode | undefined, info: GraphQLResolveInfo): number {
  return (set?.selections ?? []).reduce((count, selection) => {
    const { selectionSet } =
      selection.kind === Kind.FRAGMENT_SPREAD ? (info.fragments[selection.name.value] ?? {}) : selection;
    return count + Number(selection.kind === Kind.FIELD) + countFields(selectionSet, info);
  }, 0);
}
