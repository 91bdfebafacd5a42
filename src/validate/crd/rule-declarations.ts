import { CelError } from '../../cel/cel-error.js';
import { usesVariable } from '../../cel/syntax/ast.js';
import { BOOL, STRING, type CelType } from '../../cel/types.js';
import { dropped, oneOf, quote } from '../builtin/shared/rules.js';
import type { Field } from '../field.js';
import { RULES_SINCE } from '../rules/check-rules.js';
import { followFieldPath } from '../rules/field-path.js';
import { CODES_BY_REASON } from '../rules/judge-rule.js';
import { parseRule, type RuleExpression, type RuleScope } from '../rules/parse-rule.js';
import { NEWEST_LIBRARY } from '../rules/rule-library.js';
import { typeOfSchema } from '../rules/schema-type.js';
import type { SchemaNode } from './schema-node.js';

const LINE_BREAK = /[\n\r]/;

export function checkRuleDeclarations(node: SchemaNode): void {
  const rules = node.field.get('x-kubernetes-validations');
  if (rules.size === 0) return;
  if (rules.minor < RULES_SINCE) return dropped(rules, 'CustomResourceValidationExpressions');
  // A server takes in a new CRD only what the version before it can run, so that it can be rolled back.
  const minor = rules.minor - 1;
  const self = typeOfSchema(node.schema, minor, !node.parent);
  if (!self)
    return rules.keyError('forbidden', 'Rules need a value whose type the schema gives, and that of its items.');
  for (const rule of rules.items()) {
    checkTexts(rule, node);
    checkExpressions(rule, node, { self, minor, optionalOldSelf: rule.get('optionalOldSelf').isTrue });
  }
}

function checkTexts(rule: Field, { schema }: SchemaNode): void {
  const [message, fieldPath] = [rule.get('message'), rule.get('fieldPath')];
  if (message.text !== '' && (message.text.trim() === '' || LINE_BREAK.test(message.text.trim())))
    message.error('invalid', 'A message must be one line, and not blank.');
  if (message.text === '' && LINE_BREAK.test(rule.get('rule').text.trim()))
    message.error('required', 'A rule of several lines needs a message.');
  oneOf(rule.get('reason'), [...CODES_BY_REASON.keys()]);
  if (LINE_BREAK.test(fieldPath.text) || !followFieldPath(fieldPath.text, schema))
    fieldPath.error(
      'invalid',
      `${quote(fieldPath.text)} must lead to a field below the rule, as in ".a.b" or "['a.b']".`,
    );
}

function checkExpressions(rule: Field, node: SchemaNode, scope: RuleScope): void {
  const [test, message] = [rule.get('rule'), rule.get('messageExpression')];
  if (test.text.trim() === '') return test.error('required', 'rule is required.');
  const parsed = compiles(test, BOOL, scope);
  if (message.text !== '') compiles(message, STRING, scope);
  if (!parsed) return;
  const optionalOldSelf = rule.get('optionalOldSelf');
  if (!usesVariable(parsed.expr, 'oldSelf')) {
    if (optionalOldSelf.isSet)
      optionalOldSelf.error('forbidden', 'Only a rule that uses oldSelf may set optionalOldSelf.');
  } else if (!hasOldSelf(node))
    test.error('invalid', 'There is no oldSelf within a list, unless its x-kubernetes-list-type is map.');
}

function compiles(source: Field, result: CelType, scope: RuleScope): RuleExpression | undefined {
  const parsed = parseRule(source.text, result, scope);
  if (!(parsed instanceof CelError)) return parsed;
  const fault = `${parsed.message} (At character ${parsed.offset + 1}.)`;
  if (parsed.code === 'limit') source.warn('not-checked', `The expression was not checked. ${fault}`);
  else if (parseRule(source.text, result, { ...scope, minor: NEWEST_LIBRARY }) instanceof CelError)
    source.error('invalid', `The expression does not compile. ${fault}`);
  else source.error('invalid', `The expression needs a newer Kubernetes than 1.${source.minor}. ${fault}`);
  return undefined;
}

function hasOldSelf({ parent, schema }: SchemaNode): boolean {
  if (!parent) return true;
  return (schema !== parent.schema.items || parent.schema.listType === 'map') && hasOldSelf(parent);
}
