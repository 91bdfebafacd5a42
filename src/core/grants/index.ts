// Roles over name patterns, and what they allow. The service and the console decide by the same rules.
export {
  allowsSource,
  can,
  covers,
  EVERY,
  EVERYWHERE,
  grantsWith,
  matches,
  ROLES,
  type Grant,
  type Role,
  type Scope,
} from './grants.js';
