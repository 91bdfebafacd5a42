/** Why a request failed, under the headings of docs/errors.md. A code, once released, keeps its meaning. */
export const ERROR_CODES = {
  'Any request': {
    'unreadable-request': 'The path, the query or the body is not well formed, or the body is too deep or too wide.',
    'invalid-request': 'A field, parameter or header is missing or unknown, or has a value that is not allowed.',
    'invalid-page': 'The page size is out of range, or `after` is not a cursor from this list.',
    'route-not-found': 'No route has this path.',
    'method-not-allowed': 'The path does not take this method. `Allow` names those that it takes.',
    'limit-exceeded': 'The request, its work or its answer is past a [limit](scaling.md#limits).',
    busy: 'Too many large or costly requests are waiting. Try again after `Retry-After`.',
    stopping: 'The replica is shutting down. Send the request again.',
    'database-unavailable': 'The database does not answer, or did not finish in time.',
    'database-read-only': 'The database takes no writes, as a demoted primary does. Reads go on.',
    'disk-full': "The database's disk is full. Reads go on.",
    'jobs-stuck': 'Only from `/healthz`: the replica has stopped taking jobs, although the database answers.',
    'internal-error': "The service is at fault. Its log has the cause, under the request's id.",
  },
  Access: {
    'missing-token': 'The request has no bearer token.',
    'invalid-token': 'The token is unknown or revoked, or its signature or a claim is not accepted.',
    'expired-token': 'The token has expired.',
    'unmatched-token': 'The JWT is valid, but matches no group or [rule](oidc.md#grants-by-claim) of its issuer.',
    'groups-overage': 'The provider left the groups out of the token, since there are [too many](oidc.md#many-groups).',
    'no-sign-on': 'The service has no OIDC client, so nobody can sign in through it.',
    forbidden: "The caller's grants do not cover the request.",
    'rate-limited': 'The caller is past the [rate limit](access.md#rate-limits). Try again after `Retry-After`.',
    'issuer-unavailable':
      "The OIDC provider's keys or endpoints can't be reached, so a token can't be checked or issued.",
    'token-not-found': 'No token has this id.',
  },
  'Templates, kinds and manifests': {
    'unreadable-file': 'A file that was sent is not well-formed YAML or JSON, or holds something other than objects.',
    'invalid-manifests': "The manifests can't be read or have errors, so they can't be synced or made into a template.",
    'invalid-target':
      '`kubernetes` is not a version, both it and `cluster` are named, or a dry run was asked for without a cluster.',
    'invalid-template': 'The template fails the checks for publishing.',
    'invalid-chart': "The archive is no chart, holds what a chart may not, or has a template that Helm can't parse.",
    'helm-missing':
      'The request needs the Helm program, and the service has none of version 3.13 or later, or no temporary folder for it.',
    'other-engine': 'The name belongs to a chart and this is a template, or the other way round.',
    'invalid-render': 'The values, the overlays or the objects that they render have errors.',
    'invalid-version': 'The version is not a version, a range or a digest, or is not exact where it must be.',
    'template-not-found': 'No template has this name.',
    'version-not-found': 'No version of the template matches.',
    'version-exists': 'The version is published already, with other content.',
    'version-withdrawn': 'The version is withdrawn, so only releases that are at it may use it.',
    'invalid-crd': 'The file holds no CRD, another kind of object, or a CRD with errors.',
    'kind-exists': 'Kubernetes or another imported CRD already defines this kind.',
    'kind-not-found': 'The catalog or the cluster does not have this kind.',
  },
  Clusters: {
    'invalid-kubeconfig':
      "The kubeconfig or the connection's settings can't be read, or use something that is not allowed.",
    'invalid-selector': "The label selector can't be read, or is empty where it must select.",
    'cluster-not-found': 'No cluster has this name.',
    'cluster-registered': 'The same cluster is registered under another name.',
    'cluster-repointed': 'The name belongs to another cluster than the one that the credentials reach.',
    'cluster-in-use': "The cluster has releases, so it can't be removed.",
    'cluster-unreachable': 'The API server does not answer, or does not accept the credentials.',
    'cluster-forbidden': "The cluster's own RBAC does not let the registered credentials do this.",
    'cluster-refused': 'The API server refused to answer the read.',
    'invalid-health-rule': 'The file holds no HealthRule, another kind of object, or a rule with errors.',
    'health-rule-not-found': 'The kind has no health rule, or none that is stored.',
    'reader-too-slow': 'A subscriber fell too far behind its events. Subscribe again.',
  },
  'Plans, syncs and releases': {
    'invalid-values': 'The template does not render with these values.',
    'invalid-overlays': 'The overlays do not fit the objects.',
    'invalid-keep-values':
      '`keepValues` has something that is not a path, or a path for which the values have no place; or a mask stands for no stored secret.',
    'no-objects': 'The desired state, or the revision to restore, has no objects.',
    'no-earlier-revision': 'The release has no earlier revision that succeeded, so a rollback must name one.',
    'idempotency-key-reused': 'The idempotency key was used for another request in the last 24 hours.',
    'helm-release-not-found': 'Helm has no release of this name in the namespace.',
    'helm-release-unsettled':
      "Helm's last operation on the release failed or has not ended, or its record can't be read.",
    'release-owned': 'The release has another owner, and `adopt` is not set.',
    'release-not-found': 'No release has this cluster, namespace and name.',
    'revision-not-found': 'The release has no revision with this number.',
    'plan-not-found': 'No plan has this id.',
    'sync-not-found': 'No sync has this id.',
  },
  'Policies and approvals': {
    'invalid-policy': 'The file holds no policy, an object that belongs to none, or one with errors.',
    'policy-not-found': 'No policy has this name.',
    'protection-not-found': 'No protection has this name.',
    'approval-required':
      'The place is protected, and this is no stored plan with enough approvals; or the plan was rejected.',
    'own-plan': 'The caller made the plan or started the rollout, so another must approve it.',
    'nothing-to-review':
      "The plan can't be applied, is stale, rejected or used, or the rollout does not wait for this approval.",
  },
  Fleet: {
    'no-clusters': 'No cluster matches the selector.',
    'broken-releases': 'The version would break releases, and `skipBroken` is not set or would leave none.',
    'nothing-to-roll-out': 'No release matches, or all that match have the version and the values already.',
    'nothing-to-roll-back': 'The rollout is itself a rollback, or changed no release that has a revision to return to.',
    'rollout-in-progress':
      "A rollout that has not ended holds one of the releases or was asked to roll back; or the plan is a rollout's.",
    'rollout-changed':
      'The releases are not those of the preview any more, or the rollout is at another stage than the one named.',
    'rollout-ended': "The rollout has ended, so it can't be paused or resumed.",
    'rollout-not-found': 'No rollout has this id.',
  },
  Webhooks: {
    'webhook-not-found': 'No webhook has this id.',
    'webhook-disabled': 'The webhook is disabled, so nothing is sent to it again.',
    'delivery-not-found': 'The webhook has no delivery with this id.',
  },
  Backstage: {
    'sync-failed': 'The sync that was waited for has failed.',
    'sync-cancelled': 'The sync that was waited for was cancelled.',
    'sync-not-ended': 'The wait is over, and the sync goes on.',
  },
} as const;

type Topics = typeof ERROR_CODES;

export type ErrorCode = { [Topic in keyof Topics]: keyof Topics[Topic] }[keyof Topics];
