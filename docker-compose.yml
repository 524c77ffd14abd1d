# POSTGRES_PASSWORD=… docker compose up --build --scale worker=4
name: earnest

x-earnest: &earnest
  build: .
  init: true
  restart: unless-stopped
  environment:
    DATABASE_URL: postgres://earnest@postgres/earnest
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD, for instance in a file named .env}
    EARNEST_PUBLIC_URL: ${EARNEST_PUBLIC_URL:-http://localhost:3000}
  depends_on:
    postgres:
      condition: service_healthy

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: earnest
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=earnest]
      interval: 2s
      retries: 30

  server:
    <<: *earnest
    command: [serve, --host, 0.0.0.0, --data, /data, --threads, '0']
    # Loopback only: put a TLS proxy in front before opening it to a network.
    ports:
      - 127.0.0.1:3000:3000
    volumes:
      - server:/data
    healthcheck:
      test:
        [
          CMD,
          node,
          -e,
          "fetch('http://127.0.0.1:3000/readyz').then((r) => process.exit(r.ok ? 0 : 1))",
        ]
      start_period: 60s

  worker:
    <<: *earnest
    command: [worker]

volumes:
  postgres:
  server:
