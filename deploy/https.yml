# Puts Caddy in front, which gets and renews a certificate for MAZE_DOMAIN.
services:
  maze:
    ports: !reset []
    environment:
      # With no published port, only this project's containers can connect.
      MAZE_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16

  caddy:
    image: caddy:2
    restart: unless-stopped
    command: caddy reverse-proxy --from ${MAZE_DOMAIN:?set it in .env, like maze.example.org} --to maze:8080
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - caddy:/data

volumes:
  caddy:
