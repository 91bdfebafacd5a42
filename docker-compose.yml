# Reads its two secrets from .env. Make that once, and keep it:
#   printf 'POSTGRES_PASSWORD=%s\nMANIFESTRY_ENCRYPTION_KEY=%s\n' "$(openssl rand -hex 16)" "$(openssl rand -base64 32)" > .env
services:
  manifestry:
    build: .
    restart: unless-stopped
    ports: ['127.0.0.1:${PORT:-4000}:4000']
    environment:
      DATABASE_URL: postgresql://manifestry:${POSTGRES_PASSWORD:?see the top of docker-compose.yml}@postgres/manifestry
      MANIFESTRY_ENCRYPTION_KEY: ${MANIFESTRY_ENCRYPTION_KEY:?see the top of docker-compose.yml}
      MANIFESTRY_ADMIN_TOKEN: ${MANIFESTRY_ADMIN_TOKEN:-}
    depends_on:
      postgres: { condition: service_healthy }
    healthcheck:
      test: [CMD, node, -e, "fetch('http://127.0.0.1:4000/readyz').then((answer) => process.exit(answer.ok ? 0 : 1))"]
      interval: 10s
      timeout: 5s
      start_period: 60s
    stop_grace_period: 30s
    read_only: true
    cap_drop: [ALL]

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: manifestry
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?see the top of docker-compose.yml}
    volumes: ['postgres:/var/lib/postgresql/data']
    healthcheck:
      # Over TCP: while the image sets a new database up, a temporary server answers on the socket alone.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, manifestry]
      interval: 2s
      timeout: 3s
      retries: 30

volumes:
  postgres:
