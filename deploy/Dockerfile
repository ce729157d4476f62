FROM golang:1.26.8-alpine AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags='-s -w' -o /out/ ./cmd/submit ./cmd/worker

FROM alpine:3.22.1
# ssh refuses to run for a user id that has no account. compose.yaml makes a key with openssl.
RUN apk add --no-cache ca-certificates git openssh-client openssl && adduser -D -u 10001 stackferry
COPY --from=build /out/ /usr/local/bin/
USER 10001
WORKDIR /home/stackferry
CMD ["worker"]
