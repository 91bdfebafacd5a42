import type { Schema } from './schema.js';

export interface Kind {
  group: string;
  version: string;
  apiVersion: string;
  kind: string;
  plural: string;
  namespaced: boolean;
  /** Defined by a CRD, so that its schema is all its rules. */
  custom: boolean;
  /** With a status subresource, the server ignores `status` on create and apply. */
  statusSubresource: boolean;
  /** Of the whole object, `apiVersion`, `kind` and `metadata` included. */
  schema: Schema;
}
