// Requests that the server answers and does not store.
import type { Field } from '../../field.js';
import type { KindRules, RuleTable } from '../shared/kind-rules.js';
import { exactlyOne, forbid, isGiven, oneOf, required } from '../shared/rules.js';

function review(check: (spec: Field) => void): KindRules {
  return { name: 'none', check: (object) => check(object.get('spec')) };
}

function checkQuestion(spec: Field): void {
  exactlyOne(spec, ['resourceAttributes', 'nonResourceAttributes']);
}

function checkSubject(spec: Field): void {
  if (!isGiven(spec.get('groups'))) required(spec.get('user'), 'unless there are groups');
}

function checkBinding(binding: Field): void {
  oneOf(binding.get('target').get('kind'), ['Node']);
  required(binding.get('target').get('name'));
}

export const REVIEW_RULES: RuleTable = {
  '/Binding': { check: checkBinding },
  'authentication.k8s.io/SelfSubjectReview': { name: 'none' },
  'authentication.k8s.io/TokenReview': review((spec) => required(spec.get('token'))),
  'authorization.k8s.io/SelfSubjectRulesReview': review((spec) => required(spec.get('namespace'))),
  'authorization.k8s.io/SelfSubjectAccessReview': review(checkQuestion),
  'authorization.k8s.io/SubjectAccessReview': review((spec) => {
    checkQuestion(spec);
    checkSubject(spec);
  }),
  'authorization.k8s.io/LocalSubjectAccessReview': review((spec) => {
    required(spec.get('resourceAttributes'));
    forbid(spec.get('nonResourceAttributes'), 'within a namespace: use a SubjectAccessReview');
    checkSubject(spec);
  }),
};
