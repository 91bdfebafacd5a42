apiVersion: manifestry/v1
kind: Template
metadata:
  name: cron-job
  version: 1.0.0
  description: A command that runs on a schedule, with an optional secret token.
  owner: manifestry
  tags: [starter, batch]
spec:
  kubernetes: '>=1.24'

  parameters:
    type: object
    required: [image, schedule]
    properties:
      image: { type: string, minLength: 1 }
      schedule: { type: string, description: In cron's notation., examples: ['0 3 * * *'] }
      command: { type: array, items: { type: string }, default: [], description: None means the image's own. }
      env: { type: object, additionalProperties: { type: string }, default: {} }
      token: { type: string, minLength: 1, writeOnly: true, description: The job reads it from the variable TOKEN. }
      concurrency: { type: string, enum: [Allow, Forbid, Replace], default: Forbid }
      retries: { type: integer, minimum: 0, maximum: 20, default: 2 }
      suspend: { type: boolean, default: false }
      resources: { $ref: 'k8s:io.k8s.api.core.v1.ResourceRequirements' }

  vars:
    labels:
      app.kubernetes.io/name: ${release.name}
    env:
      - $for: name, value
        $in: ${values.env}
        $do: { name: '${name}', value: '${value}' }
      - $if: ${has(values.token)}
        name: TOKEN
        valueFrom:
          secretKeyRef: { name: '${release.name}', key: token }

  assert:
    - that: ${!has(values.token) || !('TOKEN' in values.env)}
      message: Set either token or env.TOKEN, not both.

  resources:
    - $if: ${has(values.token)}
      apiVersion: v1
      kind: Secret
      metadata: { name: '${release.name}', labels: '${vars.labels}' }
      stringData:
        token: ${values.token}

    - apiVersion: batch/v1
      kind: CronJob
      metadata: { name: '${release.name}', labels: '${vars.labels}' }
      spec:
        schedule: ${values.schedule}
        concurrencyPolicy: ${values.concurrency}
        suspend: ${values.suspend}
        jobTemplate:
          spec:
            backoffLimit: ${values.retries}
            template:
              metadata:
                labels: ${vars.labels}
              spec:
                restartPolicy: Never
                containers:
                  - name: job
                    image: ${values.image}
                    command: ${nonEmpty(values.command)}
                    env: ${nonEmpty(vars.env)}
                    resources: ${values.?resources}

  examples:
    - name: plain
      values: { image: 'registry.example.com/tools/cleanup:1.2', schedule: '@hourly' }
    - name: with-token
      values:
        image: registry.example.com/tools/report:4.0
        schedule: 0 3 * * *
        command: [report, --since=24h]
        env: { FORMAT: csv }
        token: not-a-real-token
        resources: { requests: { cpu: 100m, memory: 64Mi } }
