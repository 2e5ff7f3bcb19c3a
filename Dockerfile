FROM node:20-bookworm AS build
WORKDIR /source
COPY . .
RUN tools/package deb

FROM debian:bookworm-slim
COPY --from=build /source/build/packages/*.deb /tmp/rookery.deb
RUN apt-get update \
 && apt-get install --yes --no-install-recommends /tmp/rookery.deb ca-certificates curl \
 && rm -rf /tmp/rookery.deb /var/lib/apt/lists/* \
 && useradd --system rookery \
 && install --directory --owner rookery /data
USER rookery
WORKDIR /data
VOLUME /data
ENV HOST=0.0.0.0 PORT=8787 CHESS_DATA_DIR=/data
EXPOSE 8787
HEALTHCHECK --interval=30s --timeout=5s CMD curl --fail --silent "http://127.0.0.1:$PORT/healthz"
CMD ["rookery", "serve"]
