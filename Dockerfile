ARG WEB_IMAGE=node:22-bookworm-slim
ARG BUILD_IMAGE=rust:1.95-slim-bookworm

FROM $WEB_IMAGE AS web
WORKDIR /web
COPY client-web/package.json client-web/package-lock.json ./
RUN npm ci --include=dev --no-audit --no-fund
COPY client-web ./
RUN npm run build

FROM $BUILD_IMAGE AS build
WORKDIR /source
COPY . .
COPY --from=web /web/dist /dist
# Static, so that the image needs nothing else. Naming the target keeps the flag off build scripts.
RUN --mount=type=cache,target=/usr/local/cargo/registry --mount=type=cache,target=/source/target \
    MAZE_WEB_DIST=/dist RUSTFLAGS='-C target-feature=+crt-static' \
    cargo build --release --locked --target host-tuple \
 && mkdir -p /image/etc/ssl/certs /empty \
 && cp target/*/release/memory-maze /image/ \
 && cp /etc/ssl/certs/ca-certificates.crt /image/etc/ssl/certs/ \
 && echo 'maze:x:10001:10001::/data:/sbin/nologin' > /image/etc/passwd \
 && printf 'passwd: files\nhosts: files dns\n' > /image/etc/nsswitch.conf

FROM scratch
COPY --from=build /image /
COPY --from=build --chown=10001:10001 /empty /data
USER 10001:10001
ENV MAZE_LISTEN=0.0.0.0:8080 MAZE_DATABASE=/data/maze.db
EXPOSE 8080
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=10s CMD ["/memory-maze", "healthcheck"]
ENTRYPOINT ["/memory-maze"]
