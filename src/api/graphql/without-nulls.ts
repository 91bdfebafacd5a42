import {
  getNullableType,
  isInputObjectType,
  isListType,
  isObjectType,
  type GraphQLFieldResolver,
  type GraphQLInputType,
  type GraphQLSchema,
} from 'graphql';

type Resolver = GraphQLFieldResolver<unknown, unknown, object>;
type Definitions = readonly { name: string; type: GraphQLInputType }[];

/** Makes a null argument or input field mean the same as leaving it out. Nulls inside JSON values stay. */
export function dropNullArguments(schema: GraphQLSchema): GraphQLSchema {
  const types = Object.values(schema.getTypeMap())
    .filter((type) => isObjectType(type))
    .filter(({ name }) => !name.startsWith('__'));
  for (const field of types.flatMap((type) => Object.values(type.getFields()))) {
    if (field.args.length === 0) continue;
    const wrap = (resolve: Resolver | undefined): Resolver | undefined =>
      resolve && ((parent, args, context, info) => resolve(parent, withoutNulls(args, field.args), context, info));
    field.resolve = wrap(field.resolve);
    field.subscribe = wrap(field.subscribe);
  }
  return schema;
}

function withoutNulls(input: object, definitions: Definitions): object {
  const given = new Map<string, unknown>(Object.entries(input));
  const set = definitions.filter(({ name }) => given.get(name) != null);
  return Object.fromEntries(set.map(({ name, type }) => [name, cleaned(given.get(name), type)]));
}

function cleaned(value: unknown, declared: GraphQLInputType): unknown {
  const type = getNullableType(declared);
  if (isListType(type) && Array.isArray(value)) return value.map((item) => cleaned(item, type.ofType));
  return isInputObjectType(type) && typeof value === 'object' && value !== null
    ? withoutNulls(value, Object.values(type.getFields()))
    : value;
}
