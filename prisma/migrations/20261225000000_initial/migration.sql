-- CreateEnum
CREATE TYPE "version_status" AS ENUM ('active', 'deprecated', 'withdrawn');

-- CreateEnum
CREATE TYPE "operation" AS ENUM ('sync', 'rollback', 'uninstall');

-- CreateEnum
CREATE TYPE "sync_state" AS ENUM ('queued', 'running', 'succeeded', 'failed', 'cancelled');

-- CreateEnum
CREATE TYPE "rollout_state" AS ENUM ('queued', 'running', 'succeeded', 'failed', 'cancelled');

-- CreateEnum
CREATE TYPE "rollout_step_state" AS ENUM ('pending', 'running', 'succeeded', 'failed', 'cancelled', 'skipped');

-- CreateEnum
CREATE TYPE "webhook_delivery_state" AS ENUM ('pending', 'succeeded', 'failed', 'cancelled');

-- CreateTable
CREATE TABLE "tokens" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "grants" JSONB NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "expires_at" TIMESTAMPTZ(3),
    "revoked_at" TIMESTAMPTZ(3),

    CONSTRAINT "tokens_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "identities" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "groups" TEXT[],
    "issued_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "identities_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "encryption_keys" (
    "id" TEXT NOT NULL,

    CONSTRAINT "encryption_keys_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "audit_events" (
    "id" BIGSERIAL NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "caller_id" TEXT NOT NULL,
    "caller_name" TEXT NOT NULL,
    "action" TEXT NOT NULL,
    "result" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "cluster" TEXT,
    "namespace" TEXT,
    "details" TEXT NOT NULL,

    CONSTRAINT "audit_events_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "crds" (
    "name" TEXT NOT NULL,
    "group" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "digest" TEXT NOT NULL,
    "imported_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "crds_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "templates" (
    "name" TEXT NOT NULL,
    "alias" TEXT,
    "stock" BOOLEAN NOT NULL,
    "latest_version" TEXT,
    "description" TEXT,
    "owner" TEXT,
    "tags" TEXT[],
    "kinds" TEXT[],
    "groups" TEXT[],
    "search_text" TEXT NOT NULL,
    "trigrams" TEXT[],
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "templates_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "template_versions" (
    "template_name" TEXT NOT NULL,
    "version" TEXT NOT NULL,
    "digest" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "status" "version_status" NOT NULL DEFAULT 'active',
    "status_message" TEXT,
    "published_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "published_by" TEXT NOT NULL,

    CONSTRAINT "template_versions_pkey" PRIMARY KEY ("template_name","version")
);

-- CreateTable
CREATE TABLE "clusters" (
    "name" TEXT NOT NULL,
    "uid" TEXT NOT NULL,
    "server" TEXT NOT NULL,
    "kubeconfig" TEXT,
    "kubernetes_version" TEXT NOT NULL,
    "labels" JSONB NOT NULL,
    "impersonate" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updated_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "clusters_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "releases" (
    "id" TEXT NOT NULL,
    "cluster" TEXT NOT NULL,
    "namespace" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "template" TEXT,
    "version" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updated_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "releases_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "revisions" (
    "release_id" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "operation" "operation" NOT NULL,
    "succeeded" BOOLEAN NOT NULL,
    "restores" INTEGER,
    "template" TEXT,
    "version" TEXT,
    "digest" TEXT,
    "content" TEXT NOT NULL,
    "sync_id" TEXT NOT NULL,
    "caller_id" TEXT NOT NULL,
    "caller_name" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "revisions_pkey" PRIMARY KEY ("release_id","number")
);

-- CreateTable
CREATE TABLE "inventory" (
    "cluster" TEXT NOT NULL,
    "api_group" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "namespace" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "release_id" TEXT NOT NULL,
    "api_version" TEXT NOT NULL,
    "secret_paths" TEXT,
    "uid" TEXT,
    "desired_hash" TEXT,
    "live_hash" TEXT,
    "footprint" TEXT,

    CONSTRAINT "inventory_pkey" PRIMARY KEY ("cluster","api_group","kind","namespace","name")
);

-- CreateTable
CREATE TABLE "plans" (
    "id" TEXT NOT NULL,
    "cluster" TEXT NOT NULL,
    "namespace" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "operation" "operation" NOT NULL,
    "intent" TEXT NOT NULL,
    "report" TEXT,
    "caller_id" TEXT NOT NULL,
    "caller_name" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "plans_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "syncs" (
    "id" TEXT NOT NULL,
    "position" BIGSERIAL NOT NULL,
    "cluster" TEXT NOT NULL,
    "namespace" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "operation" "operation" NOT NULL,
    "plan_id" TEXT NOT NULL,
    "state" "sync_state" NOT NULL DEFAULT 'queued',
    "attempt" INTEGER NOT NULL DEFAULT 0,
    "writing" BOOLEAN NOT NULL DEFAULT false,
    "cancel_requested" BOOLEAN NOT NULL DEFAULT false,
    "progress" TEXT,
    "updates" INTEGER NOT NULL DEFAULT 0,
    "revision" INTEGER,
    "caller_id" TEXT NOT NULL,
    "caller_name" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "started_at" TIMESTAMPTZ(3),
    "finished_at" TIMESTAMPTZ(3),

    CONSTRAINT "syncs_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "idempotency_keys" (
    "caller_id" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "request_hash" TEXT NOT NULL,
    "started" TEXT[],
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "idempotency_keys_pkey" PRIMARY KEY ("caller_id","key")
);

-- CreateTable
CREATE TABLE "rollouts" (
    "id" TEXT NOT NULL,
    "position" BIGSERIAL NOT NULL,
    "template" TEXT NOT NULL,
    "version" TEXT NOT NULL,
    "reverts" TEXT,
    "options" JSONB NOT NULL,
    "state" "rollout_state" NOT NULL DEFAULT 'queued',
    "message" TEXT,
    "attempt" INTEGER NOT NULL DEFAULT 0,
    "cancel_requested" BOOLEAN NOT NULL DEFAULT false,
    "updates" INTEGER NOT NULL DEFAULT 0,
    "reverted_by" TEXT,
    "caller_id" TEXT NOT NULL,
    "caller_name" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "finished_at" TIMESTAMPTZ(3),

    CONSTRAINT "rollouts_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "rollout_steps" (
    "rollout_id" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "batch" INTEGER NOT NULL,
    "release_id" TEXT NOT NULL,
    "cluster" TEXT NOT NULL,
    "namespace" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "undoes" INTEGER,
    "restores" INTEGER,
    "state" "rollout_step_state" NOT NULL DEFAULT 'pending',
    "sync_id" TEXT,
    "message" TEXT,

    CONSTRAINT "rollout_steps_pkey" PRIMARY KEY ("rollout_id","position")
);

-- CreateTable
CREATE TABLE "webhooks" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "url" TEXT NOT NULL,
    "secret" TEXT NOT NULL,
    "former_secret" TEXT,
    "secret_rotated_at" TIMESTAMPTZ(3),
    "events" TEXT[],
    "enabled" BOOLEAN NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updated_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "webhooks_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "webhook_deliveries" (
    "id" TEXT NOT NULL,
    "position" BIGSERIAL NOT NULL,
    "webhook_id" TEXT NOT NULL,
    "event" TEXT NOT NULL,
    "payload" TEXT NOT NULL,
    "state" "webhook_delivery_state" NOT NULL DEFAULT 'pending',
    "turn" INTEGER NOT NULL DEFAULT 0,
    "next_attempt_at" TIMESTAMPTZ(3),
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "webhook_deliveries_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "webhook_attempts" (
    "id" BIGSERIAL NOT NULL,
    "delivery_id" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "duration_ms" INTEGER NOT NULL,
    "status" INTEGER,
    "error" TEXT,

    CONSTRAINT "webhook_attempts_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "drift_notices" (
    "release_id" TEXT NOT NULL,
    "hash" TEXT NOT NULL,

    CONSTRAINT "drift_notices_pkey" PRIMARY KEY ("release_id")
);

-- CreateTable
CREATE TABLE "settings" (
    "key" TEXT NOT NULL,
    "value" TEXT NOT NULL,

    CONSTRAINT "settings_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "generations" (
    "topic" TEXT NOT NULL,
    "number" INTEGER NOT NULL,

    CONSTRAINT "generations_pkey" PRIMARY KEY ("topic")
);

-- CreateIndex
CREATE UNIQUE INDEX "tokens_hash_key" ON "tokens"("hash");

-- CreateIndex
CREATE INDEX "audit_events_caller_id_id_idx" ON "audit_events"("caller_id", "id");

-- CreateIndex
CREATE INDEX "audit_events_action_id_idx" ON "audit_events"("action", "id");

-- CreateIndex
CREATE INDEX "audit_events_subject_id_idx" ON "audit_events"("subject", "id");

-- CreateIndex
CREATE INDEX "audit_events_cluster_namespace_id_idx" ON "audit_events"("cluster", "namespace", "id");

-- CreateIndex
CREATE INDEX "audit_events_at_idx" ON "audit_events"("at");

-- CreateIndex
CREATE UNIQUE INDEX "templates_alias_key" ON "templates"("alias");

-- CreateIndex
CREATE INDEX "templates_trigrams_idx" ON "templates" USING GIN ("trigrams");

-- CreateIndex
CREATE INDEX "templates_kinds_idx" ON "templates" USING GIN ("kinds");

-- CreateIndex
CREATE INDEX "templates_groups_idx" ON "templates" USING GIN ("groups");

-- CreateIndex
CREATE INDEX "templates_tags_idx" ON "templates" USING GIN ("tags");

-- CreateIndex
CREATE INDEX "templates_owner_name_idx" ON "templates"("owner", "name");

-- CreateIndex
CREATE UNIQUE INDEX "clusters_uid_key" ON "clusters"("uid");

-- CreateIndex
CREATE INDEX "releases_template_idx" ON "releases"("template");

-- CreateIndex
CREATE UNIQUE INDEX "releases_cluster_namespace_name_key" ON "releases"("cluster", "namespace", "name");

-- CreateIndex
CREATE INDEX "inventory_release_id_idx" ON "inventory"("release_id");

-- CreateIndex
CREATE INDEX "plans_created_at_idx" ON "plans"("created_at");

-- CreateIndex
CREATE UNIQUE INDEX "syncs_position_key" ON "syncs"("position");

-- CreateIndex
CREATE INDEX "syncs_cluster_namespace_name_position_idx" ON "syncs"("cluster", "namespace", "name", "position");

-- CreateIndex
CREATE INDEX "syncs_state_position_idx" ON "syncs"("state", "position");

-- CreateIndex
CREATE INDEX "syncs_plan_id_idx" ON "syncs"("plan_id");

-- CreateIndex
CREATE INDEX "syncs_finished_at_idx" ON "syncs"("finished_at");

-- CreateIndex
CREATE INDEX "idempotency_keys_created_at_idx" ON "idempotency_keys"("created_at");

-- CreateIndex
CREATE UNIQUE INDEX "rollouts_position_key" ON "rollouts"("position");

-- CreateIndex
CREATE INDEX "rollouts_template_state_idx" ON "rollouts"("template", "state");

-- CreateIndex
CREATE INDEX "rollout_steps_sync_id_idx" ON "rollout_steps"("sync_id");

-- CreateIndex
CREATE INDEX "webhook_deliveries_created_at_idx" ON "webhook_deliveries"("created_at");

-- CreateIndex
CREATE UNIQUE INDEX "webhook_deliveries_webhook_id_position_key" ON "webhook_deliveries"("webhook_id", "position");

-- CreateIndex
CREATE INDEX "webhook_attempts_delivery_id_idx" ON "webhook_attempts"("delivery_id");

-- AddForeignKey
ALTER TABLE "template_versions" ADD CONSTRAINT "template_versions_template_name_fkey" FOREIGN KEY ("template_name") REFERENCES "templates"("name") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "releases" ADD CONSTRAINT "releases_cluster_fkey" FOREIGN KEY ("cluster") REFERENCES "clusters"("name") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "revisions" ADD CONSTRAINT "revisions_release_id_fkey" FOREIGN KEY ("release_id") REFERENCES "releases"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "inventory" ADD CONSTRAINT "inventory_release_id_fkey" FOREIGN KEY ("release_id") REFERENCES "releases"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "syncs" ADD CONSTRAINT "syncs_plan_id_fkey" FOREIGN KEY ("plan_id") REFERENCES "plans"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "rollout_steps" ADD CONSTRAINT "rollout_steps_rollout_id_fkey" FOREIGN KEY ("rollout_id") REFERENCES "rollouts"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "webhook_deliveries" ADD CONSTRAINT "webhook_deliveries_webhook_id_fkey" FOREIGN KEY ("webhook_id") REFERENCES "webhooks"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "webhook_attempts" ADD CONSTRAINT "webhook_attempts_delivery_id_fkey" FOREIGN KEY ("delivery_id") REFERENCES "webhook_deliveries"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "drift_notices" ADD CONSTRAINT "drift_notices_release_id_fkey" FOREIGN KEY ("release_id") REFERENCES "releases"("id") ON DELETE CASCADE ON UPDATE CASCADE;
