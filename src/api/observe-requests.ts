import { randomUUID } from 'node:crypto';
import type { RequestHandler, Response } from 'express';
import type { Logger } from 'pino';
import type { Caller } from '../access/caller.js';
import type { Metrics } from '../operations/metrics.js';

export const REQUEST_ID = 'X-Request-Id';
const FITTING_ID = /^[\w.:=-]{1,128}$/;

/** Gives each request an id, which is the client's own if that fits, and logs and counts it at its end. */
export function observeRequests(log: Logger, metrics: Metrics): RequestHandler {
  return (request, response, next) => {
    const began = performance.now();
    const { method, path } = request;
    const sent = request.headers['x-request-id'];
    const requestId = typeof sent === 'string' && FITTING_ID.test(sent) ? sent : randomUUID();
    response.setHeader(REQUEST_ID, requestId);
    response.on('close', () => {
      const ms = performance.now() - began;
      const { statusCode: status } = response;
      const caller = (response.locals.caller as Caller | undefined)?.id;
      log.info({ requestId, method, path, status, ms: Math.round(ms), caller }, 'Request');
      // The route's pattern: paths are without number, and hold tenants' names.
      metrics.request(method, (request.route as { path?: string } | undefined)?.path ?? 'other', status, ms / 1000);
    });
    next();
  };
}

export function logFor(response: Response, log: Logger): Logger {
  return log.child({ requestId: response.getHeader(REQUEST_ID) });
}
