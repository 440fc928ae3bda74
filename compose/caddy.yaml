# On the open internet, with HTTPS. Add it to compose.yaml: see docs/docker.md.
services:
  golfscore:
    command: [serve, --host, 127.0.0.1]
    environment:
      GOLFSCORE_URL: ${GOLFSCORE_URL:?Set it to the public address, such as https://golf.example.org}

  caddy:
    image: caddy:2
    restart: unless-stopped
    network_mode: host
    volumes:
      - ./compose/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    environment:
      GOLFSCORE_URL:

volumes:
  certificates:
