import type { Finding } from '../finding.js';
import { Fault } from './fault.js';
import type { Parsed, Source } from './source.js';

const MARKER_LINE = /(?<=^|\n)(?:---|\.\.\.(?![^ \t\n]))([^\n]*)\n?/g;
const NO_CONTENT = /^\s*(?:#|$)/;

/** The documents of a file as kubectl divides it, and findings for what can't be read. */
export function* kubectlDocuments(source: Source): Generator<Parsed | Finding> {
  const { text } = source;
  let offset = 0;
  let count = 0;
  let jsonFault: Fault | undefined;
  if (/^\s*\{/.test(text)) {
    for (const rest = /\S/g; (rest.lastIndex = offset), rest.test(text); count++) {
      const parsed = source.json(offset);
      if (parsed instanceof Fault) {
        // Only until it has read two values does kubectl consider that the file may be YAML.
        if (count > 1 || parsed.code !== 'syntax') return yield source.faultFinding(parsed);
        jsonFault = parsed;
        break;
      }
      yield parsed;
      offset = parsed.end;
    }
    if (!jsonFault) return;
  }

  const looksLikeJson = /^\s*\{\s*"/.test(text.slice(offset));
  for (const document of yamlDocuments(source, offset)) {
    if (document instanceof Fault) yield source.faultFinding((looksLikeJson && jsonFault) || document);
    else yield document;
    jsonFault = undefined;
  }
}

function* yamlDocuments(source: Source, from: number): Generator<Parsed | Fault | Finding> {
  const { text } = source;
  let start = from;
  let ended = false;
  let warnOfReturns = /\r(?!\r?\n)---/.test(source.written);

  function* documentUntil(end: number): Generator<Parsed | Fault | Finding> {
    if (text[start] === '\ufeff') start++;
    if (start >= end) return;
    if (text[start] === '%')
      return yield new Fault('kubectl takes no directives such as %YAML. Remove the line.', start);
    const parsed = source.yaml(start, end);
    if (ended && !(parsed instanceof Fault) && parsed.value !== undefined) {
      const message = 'kubectl ignores what follows "..." up to the next "---". Put a "---" before this document.';
      yield source.finding('warning', 'kubectl-quirk', message, start);
    }
    yield parsed;
  }

  for (const { 0: line, 1: rest = '', index } of text.matchAll(MARKER_LINE)) {
    if (index < from) continue;
    yield* documentUntil(index);
    start = index + line.length;
    ended = line.startsWith('.');
    if (!NO_CONTENT.test(rest)) {
      const message = `kubectl allows only a comment after "${line.slice(0, 3)}" at the start of a line.`;
      yield new Fault(`${message} Move the rest to the next line, or indent it if it is text.`, index);
    } else if (warnOfReturns && index > 0) {
      warnOfReturns = false;
      const message = 'kubectl sees no "---" in lines that end in a lone CR, and drops the documents after it.';
      yield source.finding('warning', 'kubectl-quirk', `${message} Save the file with LF or CRLF.`, index);
    }
  }
  yield* documentUntil(text.length);
}
