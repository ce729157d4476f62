# docker compose -f deploy/compose.yaml up --build --wait
#
# Ports are published on the loopback address only. The default passwords are for
# a trial: put your own in deploy/.env. See docs/operations.md.
name: stackferry

x-s3-credentials: &s3-credentials
  AWS_ACCESS_KEY_ID: stackferry
  AWS_SECRET_ACCESS_KEY: ${S3_SECRET_KEY:-trial-s3-secret}

x-health: &health
  interval: 5s
  timeout: 5s
  retries: 3
  start_period: 60s

x-worker: &worker
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  command: [worker]
  init: true
  restart: unless-stopped
  stop_grace_period: 10m
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  mem_limit: ${WORKER_MEMORY:-4g}
  # Any other setting reaches the workers from this file, and so do tokens named TF_TOKEN_*.
  env_file: [{path: .env, required: false}]
  environment:
    <<: *s3-credentials
    GOMEMLIMIT: ${GOMEMLIMIT:-}
    AWS_REGION: us-east-1
    STACKFERRY_NATS_URL: nats://nats:4222
    STACKFERRY_NATS_USER: stackferry
    STACKFERRY_NATS_PASSWORD: ${NATS_PASSWORD:-trial-nats-password}
    STACKFERRY_S3_ENDPOINT: http://seaweedfs:8333
    # The first worker to start creates the bucket.
    STACKFERRY_S3_BUCKET: stackferry
    STACKFERRY_LISTEN: 0.0.0.0:8080
    STACKFERRY_RETENTION: ${STACKFERRY_RETENTION:-}
    STACKFERRY_ALLOW_REPOS: ${STACKFERRY_ALLOW_REPOS:-}
    STACKFERRY_WEBHOOK_SECRET: ${STACKFERRY_WEBHOOK_SECRET:-}
    STACKFERRY_GIT_TOKEN: ${STACKFERRY_GIT_TOKEN:-}
    STACKFERRY_GIT_TOKEN_PREFIX: ${STACKFERRY_GIT_TOKEN_PREFIX:-}
    STACKFERRY_GIT_TOKEN_USER: ${STACKFERRY_GIT_TOKEN_USER:-}
  depends_on:
    nats: {condition: service_healthy}
    seaweedfs: {condition: service_healthy}
  healthcheck:
    <<: *health
    test: [CMD, wget, -qO-, "http://127.0.0.1:8080/healthz"]

services:
  nats:
    image: nats:2.15.3-alpine
    command: [nats-server, --config, /etc/nats/stackferry.conf]
    restart: unless-stopped
    environment:
      # The server parses the value, so the inner quotes keep it a string.
      NATS_PASSWORD: '"${NATS_PASSWORD:-trial-nats-password}"'
    ports: ["127.0.0.1:4222:4222"]
    volumes:
      - ./nats.conf:/etc/nats/stackferry.conf:ro
      - nats:/data
    healthcheck:
      <<: *health
      test: [CMD, wget, -qO-, "http://127.0.0.1:8222/healthz"]

  # SeaweedFS opens a gRPC port, 18333, wherever it opens its S3 port, and that one manages
  # credentials without asking for any. With this key it admits only the key's holder: itself.
  grpc-key:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    user: root
    network_mode: none
    command:
      - sh
      - -ec
      - |
        openssl req -x509 -newkey rsa:2048 -nodes -days 3650 -subj /CN=seaweedfs -keyout /grpc-key/key.pem -out /grpc-key/cert.pem
        chmod 644 /grpc-key/key.pem
    volumes: ["grpc-key:/grpc-key"]

  seaweedfs:
    image: chrislusf/seaweedfs:4.18
    # The master, volume and filer ports ask for no credentials, so they stay inside the container.
    command:
      - server
      - -dir=/data
      - -ip=127.0.0.1
      - -ip.bind=127.0.0.1
      - -master.peers=none
      - -master.telemetry=false
      - -master.volumePreallocate=false
      - -master.volumeSizeLimitMB=1024
      - -volume.max=200
      - -s3
      - -s3.ip.bind=0.0.0.0
      - -s3.port=8333
      - -s3.port.iceberg=0
    restart: unless-stopped
    stop_grace_period: 1m
    depends_on:
      grpc-key: {condition: service_completed_successfully}
    environment:
      <<: *s3-credentials
      WEED_GRPC_CA: /grpc-key/cert.pem
      WEED_GRPC_S3_CERT: /grpc-key/cert.pem
      WEED_GRPC_S3_KEY: /grpc-key/key.pem
    ports: ["127.0.0.1:8333:8333"]
    volumes: ["seaweedfs:/data", "grpc-key:/grpc-key:ro"]
    healthcheck:
      <<: *health
      test: [CMD, wget, -qO-, "http://127.0.0.1:8333/healthz"]

  # The one worker with a published port, for the git host's pushes.
  gateway:
    <<: *worker
    ports: ["${GATEWAY_ADDRESS:-127.0.0.1:8080}:8080"]

  worker:
    <<: *worker
    scale: ${WORKERS:-2}

volumes:
  grpc-key:
  nats:
  seaweedfs:
