import type { ServerResponse } from 'node:http';
import { stringifyJson } from '../manifest/json-text.js';
import type { ProblemDetails } from './problem.js';

export function sendText(response: ServerResponse, status: number, type: string, text: string): void {
  response.statusCode = status;
  response.setHeader('Content-Type', `${type}; charset=utf-8`).end(text);
}

/** Unlike Express' `json`, exact to 64 bits. */
export function sendJson(response: ServerResponse, status: number, data: unknown, type = 'application/json'): void {
  sendText(response, status, type, `${stringifyJson(data)}\n`);
}

export function sendProblem(response: ServerResponse, problem: ProblemDetails): void {
  if (problem.status === 401) response.setHeader('WWW-Authenticate', 'Bearer');
  sendJson(response, problem.status, problem, 'application/problem+json');
}
