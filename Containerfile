# The server, with the web app inside. docs/install.md says how to build and run it.
FROM docker.io/library/rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN scripts/build-app /tmp/app \
    && cargo build --release --locked -p cubilete-server --features app

FROM docker.io/library/debian:bookworm-slim
# curl is for the health check. Debian keeps only a package's latest version, so a pin would soon fail.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install -y --no-install-recommends curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --home-dir /data --no-create-home cubilete \
    && install -d -o cubilete -g cubilete /data
COPY --from=build /source/target/release/cubilete-server /usr/local/bin/
COPY LICENSE-APACHE LICENSE-MIT /usr/share/doc/cubilete/
USER 10001
ENV CUBILETE_LISTEN=0.0.0.0:8080 CUBILETE_DATABASE=sqlite:///data/cubilete.sqlite
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=5s --start-period=10s \
    CMD ["curl", "--fail", "--silent", "--noproxy", "*", "http://127.0.0.1:8080/readyz"]
ENTRYPOINT ["cubilete-server"]
