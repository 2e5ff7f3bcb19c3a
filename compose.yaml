services:
  rookery:
    build: .
    restart: unless-stopped
    env_file:
      - path: .env
        required: false
    # These go before .env, which may be meant for a relay outside the container.
    environment:
      HOST: 0.0.0.0
      PORT: "8787"
      CHESS_DB: /data/chess.db
    # Set CHESS_API_KEY before you publish the port beyond this machine.
    ports:
      - 127.0.0.1:8787:8787
    volumes:
      - data:/data

volumes:
  data:
