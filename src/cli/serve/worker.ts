import * as bodies from '../../api/body-tasks.js';
import { READ_CRDS } from '../../catalog/tasks/crds.js';
import { DIFF, DRAFT, LOCATE, READ_OBJECTS, VALIDATE } from '../../catalog/tasks/manifests.js';
import * as renders from '../../catalog/tasks/renders.js';
import * as templates from '../../catalog/tasks/templates.js';
import { VALUES_SCHEMA } from '../../catalog/tasks/values-schema.js';
import { serveTasks } from '../../compute/serve-tasks.js';
import * as contents from '../../delivery/compare-contents.js';
import { BUILD_CONTENT } from '../../delivery/intent/build-content.js';

serveTasks([
  ...Object.values({ ...bodies, ...renders, ...templates, ...contents }),
  ...[READ_CRDS, DIFF, DRAFT, LOCATE, READ_OBJECTS, VALIDATE, VALUES_SCHEMA, BUILD_CONTENT],
]);
