# Keep the games in PostgreSQL: docker compose -f compose.yaml -f compose.postgres.yaml up -d
services:
  tavolino:
    environment:
      TAVOLINO_DB: host=/var/run/postgresql user=tavolino dbname=tavolino
    volumes:
      - postgres-socket:/var/run/postgresql
    depends_on:
      postgres:
        condition: service_healthy

  # It has no network, and only Tavolino shares its socket, so it needs no password.
  postgres:
    image: docker.io/library/postgres:17
    network_mode: none
    environment:
      POSTGRES_USER: tavolino
      POSTGRES_HOST_AUTH_METHOD: trust
    volumes:
      - postgres:/var/lib/postgresql/data
      - postgres-socket:/var/run/postgresql
    healthcheck:
      # On loopback, where the image's first, temporary server does not listen.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=tavolino]
      interval: 5s
      start_period: 60s
    restart: unless-stopped

volumes:
  postgres:
  postgres-socket:
