import { fieldOf, isObject, type Json, type JsonObject } from '../api/json.js';

/** What a JSON Schema says about one place, as far as it can be shown. Judging values is left to the service. */
export class Shape {
  /** The schema, and those that `$ref` and `allOf` add to it. */
  private readonly parts: JsonObject[];

  constructor(
    schemas: readonly (Json | undefined)[],
    private readonly root: Json,
  ) {
    const parts = new Set(schemas.filter(isObject));
    for (const part of parts)
      for (const more of [this.referent(part.$ref), part.allOf].flat()) if (isObject(more)) parts.add(more);
    this.parts = [...parts];
  }

  static of(schema: Json): Shape {
    return new Shape([schema], schema);
  }

  /** The first value that a keyword has. */
  get(keyword: string): Json | undefined {
    return this.parts.find((part) => Object.hasOwn(part, keyword))?.[keyword];
  }

  get description(): string | undefined {
    const text = this.get('description') ?? this.get('title');
    return typeof text === 'string' ? text : undefined;
  }

  get types(): string[] {
    const declared = this.get('type') ?? this.branches.flatMap((branch) => branch.get('type') ?? []);
    return [...new Set([declared].flat())].filter((type) => typeof type === 'string');
  }

  get choices(): Json[] | undefined {
    const [listed, only] = [this.get('enum'), this.get('const')];
    return Array.isArray(listed) ? listed : only === undefined ? undefined : [only];
  }

  /** Required ones first, and otherwise as written. */
  get properties(): { name: string; shape: Shape; required: boolean }[] {
    const required = new Set(this.all('required').flat());
    const names = new Set(this.all('properties').filter(isObject).flatMap(Object.keys));
    return [...names]
      .map((name) => ({
        name,
        shape: this.inner(this.all('properties').map((map) => fieldOf(map, name))),
        required: required.has(name),
      }))
      .sort((a, b) => Number(b.required) - Number(a.required));
  }

  /** Of a map's values. */
  get entries(): Shape | undefined {
    const patterned = this.all('patternProperties')
      .filter(isObject)
      .flatMap((map) => Object.values(map));
    const schemas = [...this.all('additionalProperties'), ...patterned].filter(isObject);
    return schemas.length === 0 ? undefined : this.inner(schemas);
  }

  get items(): Shape | undefined {
    return this.get('items') === undefined ? undefined : this.inner(this.all('items'));
  }

  get branches(): Shape[] {
    return [...this.all('anyOf'), ...this.all('oneOf')].flat().map((branch) => this.inner([branch]));
  }

  /** This one, with all that may apply to the same value in one case or another. */
  get widened(): Shape {
    const cases = ['anyOf', 'oneOf', 'then', 'else'].flatMap((keyword) => this.all(keyword).flat());
    const wider = this.inner([...this.parts, ...cases]);
    return wider.parts.length === this.parts.length ? this : wider.widened;
  }

  get isSecret(): boolean {
    return this.widened.all('writeOnly').includes(true);
  }

  /** All that may apply under a key or at an index. A stock template also takes its keys in snake_case. */
  below(step: string | number): Shape {
    const wide = this.widened;
    if (typeof step === 'number') return this.inner(wide.all('items'));
    const bare = (name: string): string => name.replaceAll('_', '').toLowerCase();
    const named = wide
      .all('properties')
      .filter(isObject)
      .flatMap((map) => Object.entries(map).filter(([name]) => bare(name) === bare(step)));
    return this.inner([...named.map(([, schema]) => schema), ...(wide.entries?.parts ?? [])]);
  }

  /** A map that declares no field takes any key. */
  knows(key: string): boolean {
    return this.widened.properties.length === 0 || this.below(key).parts.length > 0;
  }

  private all(keyword: string): Json[] {
    return this.parts.flatMap((part) => (Object.hasOwn(part, keyword) ? [part[keyword] ?? null] : []));
  }

  private inner(schemas: readonly (Json | undefined)[]): Shape {
    return new Shape(schemas, this.root);
  }

  private referent(reference: Json | undefined): Json | undefined {
    if (typeof reference !== 'string' || !reference.startsWith('#')) return undefined;
    const steps = reference
      .split('/')
      .slice(1)
      .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
    return steps.reduce<Json | undefined>(fieldOf, this.root);
  }
}

/** Such as "list of string". */
export function describeShape(shape: Shape, depth = 0): string {
  const { items, entries } = shape;
  if (depth < 3 && items) return `list of ${describeShape(items, depth + 1)}`;
  if (depth < 3 && entries && shape.properties.length === 0) return `map of ${describeShape(entries, depth + 1)}`;
  return shape.types.join(' or ') || 'any';
}
