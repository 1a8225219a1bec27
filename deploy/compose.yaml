# STORYTABLE_DOMAIN=games.example STORYTABLE_PASSPHRASE='three odd words' docker compose up --detach
name: storytable

services:
  storytable:
    build:
      context: ..
      dockerfile: deploy/Containerfile
    environment:
      STORYTABLE_PUBLIC_URL: https://${STORYTABLE_DOMAIN:?name the server's domain}
      STORYTABLE_PASSPHRASE: ${STORYTABLE_PASSPHRASE:?choose a passphrase}
      STORYTABLE_CLIENT_IP_HEADER: X-Forwarded-For
    volumes:
      - tables:/data
    restart: unless-stopped

  caddy:
    image: caddy:2
    environment:
      STORYTABLE_DOMAIN: ${STORYTABLE_DOMAIN}
      STORYTABLE_UPSTREAM: storytable:4747
    ports:
      - 80:80
      - 443:443
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    restart: unless-stopped

volumes:
  tables:
  certificates:
