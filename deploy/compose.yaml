# Tavolino on HTTPS. In this folder: echo DOMAIN=games.example.org > .env && docker compose up -d
services:
  tavolino:
    build:
      context: ..
      dockerfile: deploy/Containerfile
    environment:
      TAVOLINO_PUBLIC_URL: https://${DOMAIN:?put DOMAIN=your.domain in deploy/.env}/
      # No port is published, so the only caller from these networks is Caddy.
      TAVOLINO_TRUSTED_PROXY: 10.0.0.0/8 172.16.0.0/12 192.168.0.0/16
    # It can hold any other setting too, such as TAVOLINO_CONTACT.
    env_file: .env
    volumes:
      - games:/var/lib/tavolino
    init: true
    cap_drop: [ALL]
    restart: unless-stopped
    stop_grace_period: 20s

  caddy:
    image: docker.io/library/caddy:2
    environment:
      DOMAIN: ${DOMAIN}
    ports: ["80:80", "443:443"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on: [tavolino]
    restart: unless-stopped

volumes:
  games:
  certificates:
