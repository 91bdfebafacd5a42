-- CreateEnum
CREATE TYPE "version_status" AS ENUM ('active', 'deprecated', 'withdrawn');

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
CREATE TABLE "crds" (
    "name" TEXT NOT NULL,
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
CREATE UNIQUE INDEX "templates_alias_key" ON "templates"("alias");

-- CreateIndex
CREATE INDEX "templates_kinds_idx" ON "templates" USING GIN ("kinds");

-- CreateIndex
CREATE INDEX "templates_groups_idx" ON "templates" USING GIN ("groups");

-- CreateIndex
CREATE INDEX "templates_tags_idx" ON "templates" USING GIN ("tags");

-- CreateIndex
CREATE INDEX "templates_owner_name_idx" ON "templates"("owner", "name");

-- AddForeignKey
ALTER TABLE "template_versions" ADD CONSTRAINT "template_versions_template_name_fkey" FOREIGN KEY ("template_name") REFERENCES "templates"("name") ON DELETE RESTRICT ON UPDATE CASCADE;
