# The files in deploy/ add to this one; docs/hosting.md shows how.
name: memory-maze

services:
  maze:
    build: .
    restart: unless-stopped
    ports:
      - "${MAZE_PORT:-8080}:8080"
    volumes:
      - data:/data
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
