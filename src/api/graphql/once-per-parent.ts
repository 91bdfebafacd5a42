import type { Context } from './context.js';

/** For several fields that come from one service call: it is made for the first of them that a query selects. */
export function oncePerParent<Parent extends object, T>(
  load: (parent: Parent, context: Context) => Promise<T>,
): <Key extends keyof T>(key: Key) => (parent: Parent, args: unknown, context: Context) => Promise<T[Key]> {
  const byRequest = new WeakMap<Context, WeakMap<Parent, Promise<T>>>();
  return (key) => async (parent, _args, context) => {
    const loaded = byRequest.get(context) ?? new WeakMap<Parent, Promise<T>>();
    const value = loaded.get(parent) ?? load(parent, context);
    byRequest.set(context, loaded.set(parent, value));
    return (await value)[key];
  };
}
