const KEY = 'manifestry.draft';

const FIRST_DRAFT = `apiVersion: manifestry/v1
kind: Template
metadata:
  name: greeting
  version: 1.0.0
  description: A ConfigMap that greets someone.
spec:
  parameters:
    type: object
    properties:
      who: { type: string, default: world }
  resources:
    - apiVersion: v1
      kind: ConfigMap
      metadata:
        name: \${release.name}
      data:
        greeting: Hello, \${values.who}!
`;

/** The template that is being written. It outlasts a reload and a new sign-in, and goes with the tab. */
export function savedDraft(): string {
  return sessionStorage.getItem(KEY) ?? FIRST_DRAFT;
}

export function saveDraft(source: string): void {
  try {
    sessionStorage.setItem(KEY, source);
  } catch {
    // Past the browser's quota, an older draft must not come back in its place.
    sessionStorage.removeItem(KEY);
  }
}
