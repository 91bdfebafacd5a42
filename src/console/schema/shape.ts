import { getField, isObject, type Json, type JsonObject, type Path } from '../../core/json/index.js';

export interface Member {
  name: string;
  shape: Shape;
  required: boolean;
}

/** What a JSON Schema says about one place, as far as it can be shown. Judging values is left to the service. */
export class Shape {
  /** The schema, and those that `$ref` and `allOf` add to it. */
  private readonly parts: JsonObject[];
  // A chart has a thousand, and its form is drawn at each key.
  private members: Member[] | undefined;
  private readonly steps = new Map<string | number, Shape>();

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
  get properties(): Member[] {
    if (this.members) return this.members;
    const required = new Set(this.all('required').flat());
    const names = new Set(this.all('properties').filter(isObject).flatMap(Object.keys));
    return (this.members = [...names]
      .map((name) => ({
        name,
        shape: this.inner(this.all('properties').map((map) => getField(map, name))),
        required: required.has(name),
      }))
      .sort((a, b) => Number(b.required) - Number(a.required)));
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

  get isUndeclared(): boolean {
    return this.parts.length === 0;
  }

  get isSecret(): boolean {
    return this.widened.all('writeOnly').includes(true);
  }

  /** All that may apply under a key or at an index. */
  below(step: string | number): Shape {
    const key = typeof step === 'number' ? 0 : step;
    const shape = this.steps.get(key) ?? this.inner(this.schemasBelow(key));
    this.steps.set(key, shape);
    return shape;
  }

  at(path: Path): Shape {
    return path.reduce<Shape>((shape, step) => shape.below(step), this);
  }

  /** A map takes any key if it declares no field, or says that it is open. */
  knows(key: string): boolean {
    const wide = this.widened;
    const isOpen = ['additionalProperties', 'x-kubernetes-preserve-unknown-fields'].some(
      (keyword) => wide.get(keyword) === true,
    );
    return isOpen || wide.properties.length === 0 || this.below(key).parts.length > 0;
  }

  /** A stock template also takes its keys in snake_case. */
  private schemasBelow(step: string | number): Json[] {
    const wide = this.widened;
    if (typeof step === 'number') return wide.all('items');
    const maps = wide.all('properties').filter(isObject);
    const bare = (name: string): string => name.replaceAll('_', '').toLowerCase();
    const exact = maps.flatMap((map) => getField(map, step) ?? []);
    const named =
      exact.length > 0
        ? exact
        : maps.flatMap((map) =>
            Object.keys(map)
              .filter((name) => bare(name) === bare(step))
              .map((name) => map[name] ?? null),
          );
    return [...named, ...(wide.entries?.parts ?? [])];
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
    return steps.reduce<Json | undefined>(getField, this.root);
  }
}

/** Such as "list of string". */
export function describeShape(shape: Shape, depth = 0): string {
  const { items, entries } = shape;
  if (depth < 3 && items) return `list of ${describeShape(items, depth + 1)}`;
  if (depth < 3 && entries && shape.properties.length === 0) return `map of ${describeShape(entries, depth + 1)}`;
  return shape.types.join(' or ') || 'any';
}
