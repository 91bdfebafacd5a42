import { compileTemplate } from '../template/compile-template.js';
import { compileStock } from '../template/stock/compile-stock.js';
import type { Template } from '../template/template.js';

/** A stored version is never checked again: it was when it was published, and releases rely on it. */
export function compileStored(
  { name, version, stock }: { name: string; version: string; stock: boolean },
  source: string,
): Template {
  const template = stock ? compileStock(source, version) : compileTemplate(source).template;
  if (!template) throw new Error(`The stored version ${version} of ${name} does not compile.`);
  return template;
}
