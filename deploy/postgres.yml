# Keeps games in PostgreSQL, which only the other containers can reach.
services:
  maze:
    environment:
      MAZE_DATABASE: postgres://maze:${POSTGRES_PASSWORD:?set it in .env, to letters and digits}@postgres/maze?sslmode=disable
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: maze
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env, to letters and digits}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=maze]
      interval: 2s
      retries: 30

volumes:
  postgres:
