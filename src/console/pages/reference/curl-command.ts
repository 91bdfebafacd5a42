import type { Json } from '../../../core/json/index.js';
import { stringifyJson } from '../../../core/yaml/index.js';

interface Request {
  method: string;
  origin: string;
  /** With `{name}` for each parameter. */
  path: string;
  inPath: Record<string, string>;
  inQuery: Record<string, string>;
  /** A file is given as its text, or by its name. */
  body?: { json: Json } | { text: string } | { file: string };
}

const quoted = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;

/** For a POSIX shell. A parameter without a value becomes a variable, and the shell says so if that is not set. */
export function curlCommand({ method, origin, path, inPath, inQuery, body }: Request): string {
  const filled = path.replace(/\{(\w+)\}/g, (_, name: string) =>
    inPath[name] ? encodeURIComponent(inPath[name]) : `\${${name.toUpperCase()}:?}`,
  );
  const search = String(new URLSearchParams(inQuery));
  const lines = [
    `curl -sS ${method === 'GET' ? '' : `-X ${method} `}"${origin}${filled}${search && `?${search}`}"`,
    '-H "Authorization: Bearer $MANIFESTRY_TOKEN"',
    ...(body ? bodyOptions(body) : []),
  ];
  return lines.join(' \\\n  ');
}

function bodyOptions(body: NonNullable<Request['body']>): string[] {
  if ('json' in body) return ["-H 'Content-Type: application/json'", `-d ${quoted(stringifyJson(body.json))}`];
  return [`--data-binary ${'file' in body ? quoted(`@${body.file}`) : `@- <<'EOF'\n${body.text}EOF`}`];
}
