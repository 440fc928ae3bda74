# A home server: docker compose up --detach --build. See docs/docker.md for the options.
name: golfscore

services:
  golfscore:
    build: .
    restart: unless-stopped
    # So that links name this machine's address, and phones hear its lasting name.
    network_mode: host
    # It makes a last backup when it stops.
    stop_grace_period: 2m
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    volumes:
      - data:/data
      - ${GOLFSCORE_BACKUPS:-backups}:/backups
    environment:
      GOLFSCORE_BACKUPS: /backups
      GOLFSCORE_NAME:
      GOLFSCORE_NEW_CLUBS:

volumes:
  data:
  backups:
