import type { CodegenConfig } from '@graphql-codegen/cli';
import { enumValues, readSdl } from './src/api/graphql/sdl.js';

const MODELS = [
  'Cluster',
  'FieldChange',
  'ObjectStatus',
  'Release',
  'ReleaseConnection',
  'Revision',
  'Rollout',
  'RolloutStep',
  'Sync',
  'Template',
  'TemplateVersion',
  'Verdict',
  'Webhook',
];
const ENUMS = enumValues(readSdl());

export default {
  schema: 'schema.graphql',
  emitLegacyCommonJSImports: false,
  generates: {
    'src/console/api/generated/operations.ts': {
      documents: 'src/console/api/operations/*.graphql',
      plugins: ['typescript-operations', 'typed-document-node'],
      config: {
        useTypeImports: true,
        strictScalars: true,
        scalars: { JSON: '../../../core/json/index.js#Json', DateTime: 'string' },
        documentMode: 'string',
      },
    },
    'src/api/graphql/generated/types.ts': {
      plugins: ['typescript', 'typescript-resolvers'],
      config: {
        useTypeImports: true,
        strictScalars: true,
        scalars: { JSON: '../../../core/json/index.js#Json', DateTime: { input: 'string', output: 'Date' } },
        contextType: '../context.js#Context',
        mappers: Object.fromEntries([
          ...MODELS.map((type) => [type, `../models.js#${type}Model`]),
          // Left alone, the resolvers' plugin types an enum with mapped values as null.
          ...Object.keys(ENUMS).map((type) => [type, type]),
        ]),
        enumsAsTypes: true,
        enumValues: ENUMS,
        immutableTypes: true,
        skipTypename: true,
        // Resolvers get no null in their arguments: see without-nulls.ts.
        maybeValue: 'T | undefined',
        inputMaybeValue: 'T | undefined',
        // The default resolver calls a field that is a function, so it costs nothing unless it is selected.
        wrapFieldDefinitions: true,
        fieldWrapperValue: 'T | (() => T | Promise<T>)',
      },
    },
  },
} satisfies CodegenConfig;
