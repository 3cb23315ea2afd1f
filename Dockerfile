# The runtime image needs a C library at least as new as the build image's, and nothing else.
ARG BUILD_IMAGE=rust:1.95-slim-bookworm
ARG RUNTIME_IMAGE=debian:bookworm-slim

FROM ${BUILD_IMAGE} AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked

FROM ${RUNTIME_IMAGE}
COPY --from=build /source/target/release/saiyomi /usr/local/bin/saiyomi
RUN install -d -o 10001 -g 10001 /data
USER 10001:10001
# The database is made here, and a config.toml here is read.
WORKDIR /data
VOLUME /data
# On the container's own loopback, for the health check.
ENV HTTP_LISTEN=8080
HEALTHCHECK --interval=30s --timeout=5s --start-period=60s CMD ["saiyomi", "health"]
ENTRYPOINT ["saiyomi"]
CMD ["serve"]
