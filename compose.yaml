# DISCORD_TOKEN=... docker compose up --detach
services:
  saiyomi:
    build: .
    restart: unless-stopped
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?set DISCORD_TOKEN to the bot token}
    volumes:
      - data:/data
    read_only: true
    cap_drop: [ALL]
    logging:
      options:
        max-size: 10m

volumes:
  data:
