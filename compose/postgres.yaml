# PostgreSQL instead of SQLite. Add it to compose.yaml: see docs/docker.md.
services:
  golfscore:
    depends_on:
      postgres:
        condition: service_healthy
    volumes:
      - socket:/run/postgresql
    environment:
      DATABASE_URL: postgres://golfscore@%2Frun%2Fpostgresql/golfscore

  postgres:
    image: postgres:17
    restart: unless-stopped
    # Only the socket leads to it, so it needs no password.
    network_mode: none
    volumes:
      - database:/var/lib/postgresql/data
      - socket:/run/postgresql
    environment:
      POSTGRES_USER: golfscore
      POSTGRES_HOST_AUTH_METHOD: trust
    healthcheck:
      # By TCP, on which it does not listen while it is still making the database.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, golfscore]
      interval: 5s
      start_period: 1m

volumes:
  database:
  socket:
