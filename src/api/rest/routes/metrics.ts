import { z } from 'zod';
import { route, type Route } from '../route.js';

export const metricsRoute: Route = route({
  id: 'getMetrics',
  method: 'get',
  path: '/metrics',
  summary: "This replica's metrics, for Prometheus",
  answer: z.string(),
  answerType: 'text/plain',
  handle: ({ metrics }, { caller }) => metrics.read(caller),
});
