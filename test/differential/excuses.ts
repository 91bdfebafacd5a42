// Differences that no offline check can avoid.

/** Refusals that depend on what the cluster holds or how it is set up. */
export const CLUSTER_REFUSALS = [
  /no PriorityClass with name|RuntimeClass .* not found|priority admission controller computed/,
  // The test servers run without the admission plugin that fills in the default account.
  /must not be specified when serviceAccountName is not set/,
];

/** By kind, the paths that the server allocates or that its admission plugins change. Indexes are written `[]`. */
export const SERVER_ASSIGNED: Record<string, RegExp> = {
  Pod: /^spec\.(tolerations|priority|preemptionPolicy)|labelSelector|appArmorProfile|securityContext$|^metadata\.annotations/,
  Job: /^spec\.selector|^spec\.template\.metadata$|metadata\.labels/,
  DaemonSet: /^metadata\.annotations/,
  PersistentVolumeClaim: /^metadata\.finalizers|^spec\.dataSource/,
};
