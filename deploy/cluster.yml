# Two nodes behind Caddy, on top of postgres.yml. Caddy serves plain HTTP unless MAZE_DOMAIN is set.
x-node: &node
  MAZE_DATABASE: postgres://maze:${POSTGRES_PASSWORD:?set it in .env, to letters and digits}@postgres/maze?sslmode=disable
  # With no published port, only this project's containers can connect.
  MAZE_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16

services:
  maze:
    ports: !reset []
    environment:
      <<: *node
      MAZE_ADVERTISE: http://maze:8080

  maze2:
    build: .
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    environment:
      <<: *node
      MAZE_ADVERTISE: http://maze2:8080
    depends_on:
      postgres:
        condition: service_healthy

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      SITE: ${MAZE_DOMAIN:-:80}
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./deploy/cluster.caddyfile:/etc/caddy/Caddyfile:ro
      - caddy:/data

volumes:
  caddy:
