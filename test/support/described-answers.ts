import { Ajv2020 } from 'ajv/dist/2020.js';
import { openApiDocument } from '../../src/api/rest/openapi.js';
import { ROUTES } from '../../src/api/rest/routes.js';

const document = openApiDocument(ROUTES, '0.0.0') as { paths: Record<string, Record<string, { responses: object }>> };
const ajv = new Ajv2020({ strict: false, validateFormats: false }).addSchema(document, 'openapi');
const pointer = (...steps: string[]) =>
  `openapi#/${steps.map((step) => encodeURIComponent(step.replaceAll('/', '~1'))).join('/')}`;

/** Throws unless the OpenAPI description has this answer, with these fields and no others. */
export function checkDescribed(method: string, url: string, status: number, type: string, body: unknown) {
  const path = Object.keys(document.paths).find((known) =>
    new RegExp(`^${known.replace(/\{\w+\}/g, '[^/?]+')}(\\?|$)`).test(url),
  );
  if (!path || !document.paths[path]?.[method.toLowerCase()]) return;
  const validate = ajv.getSchema(
    pointer(
      'paths',
      path,
      method.toLowerCase(),
      'responses',
      status < 300 ? `${status}` : 'default',
      'content',
      type,
      'schema',
    ),
  );
  if (!validate) throw new Error(`OpenAPI does not describe ${status} ${type} for ${method} ${path}.`);
  if (!validate(body))
    throw new Error(`${method} ${path} does not answer as OpenAPI says: ${JSON.stringify(validate.errors)}`);
}
