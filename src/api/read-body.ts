import express, { type Request, type Response } from 'express';
import { LIMITS } from '../limits.js';
import { decodeText } from '../manifest/decode-text.js';
import { hasErrors, type Locate } from '../manifest/finding.js';
import { parseJson } from '../manifest/json-text.js';
import type { Json } from '../manifest/json.js';
import { readDocument } from '../manifest/read-document.js';
import { Fault } from '../manifest/syntax/fault.js';
import { invalidBecause, Refusal } from '../refusal.js';

const readRaw = express.raw({ type: () => true, limit: LIMITS.bodyBytes });
const YAML_TYPE = /^[\w.-]+\/([\w.-]+\+|x-)?ya?ml\s*(;|$)/i;

/** The body's own bytes, whatever the content type says. Call it after authenticating, so that strangers cost nothing. */
export function readBytes(request: Request, response: Response): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    readRaw(request, response, (error?: Error & { status?: number }) => {
      const body: unknown = request.body;
      if (!error) resolve(Buffer.isBuffer(body) ? body : Buffer.alloc(0));
      else if (error.status !== 413)
        reject(new Refusal('unreadable', 'unreadable-request', `The body can't be read: ${error.message}.`));
      else
        reject(
          new Refusal(
            'too-large',
            'limit-exceeded',
            `A request body may have ${LIMITS.bodyBytes / 2 ** 20} MiB at most.`,
          ),
        );
    });
  });
}

/** JSON, or YAML when so labelled. An empty body is an empty map. */
export async function readData(request: Request, response: Response): Promise<{ value: Json; locate?: Locate }> {
  const bytes = await readBytes(request, response);
  if (YAML_TYPE.test(request.headers['content-type'] ?? '')) {
    const { value, locate, findings } = readDocument(bytes);
    const reason = findings.some(({ code }) => code === 'limit-exceeded') ? 'too-large' : 'unreadable';
    if (hasErrors(findings)) throw invalidBecause('unreadable-request', "The body can't be read", findings, reason);
    return { value: value ?? {}, locate };
  }
  const { text, findings } = decodeText(bytes);
  if (hasErrors(findings)) throw invalidBecause('unreadable-request', "The body can't be read", findings, 'unreadable');
  return { value: text.trim() === '' ? {} : parseRequestJson(text) };
}

export function parseRequestJson(text: string): Json {
  let value: Json;
  try {
    value = parseJson(text);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    if (error.cause instanceof Fault && error.cause.code === 'limit-exceeded') throw tooDeep();
    const message = `The body is not JSON. ${error.message} YAML needs "Content-Type: application/yaml".`;
    throw new Refusal('unreadable', 'unreadable-request', message);
  }
  if (nestsDeeper(value, LIMITS.nesting)) throw tooDeep();
  return value;
}

function nestsDeeper(value: Json, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => nestsDeeper(inner, levels - 1));
}

function tooDeep(): Refusal {
  return new Refusal('too-large', 'limit-exceeded', `A request body may nest ${LIMITS.nesting} levels deep at most.`);
}
