# Put DISCORD_TOKEN=... in a file named .env beside this one, then: docker compose up --detach
services:
  saiyomi:
    build: .
    restart: unless-stopped
    env_file:
      - path: .env
        required: false
    # With no value, this is taken from the shell if it is set there, and otherwise from .env.
    environment:
      - DISCORD_TOKEN
      - BCDICE_API
    volumes:
      - data:/data
    read_only: true
    cap_drop: [ALL]
    logging:
      options:
        max-size: 10m

  # Optional. In .env, add COMPOSE_PROFILES=bcdice and BCDICE_API=http://bcdice:9292
  # It publishes no port, so only the bot reaches it.
  bcdice:
    image: bcdice/bcdice-api
    profiles: [bcdice]
    restart: unless-stopped
    environment:
      - APP_ENV=production
    cap_drop: [ALL]
    logging:
      options:
        max-size: 10m

volumes:
  data:
