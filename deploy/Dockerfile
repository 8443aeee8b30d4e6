# From the repository's root:
#   docker build -f deploy/Dockerfile -t replyfit .
#   docker run -p 127.0.0.1:8080:8080 -e REPLYFIT_TOKEN replyfit

FROM debian:12-slim AS build
RUN apt-get update && apt-get install -y --no-install-recommends \
      cmake gcc libc6-dev libcurl4-openssl-dev libedit-dev libmicrohttpd-dev make pkg-config
WORKDIR /src
COPY . .
RUN cmake -B build && cmake --build build --target replyfit --parallel "$(nproc)"

FROM debian:12-slim
RUN apt-get update && apt-get install -y --no-install-recommends \
      ca-certificates libcurl4 libedit2 libmicrohttpd12 \
    && rm -rf /var/lib/apt/lists/*
COPY --from=build /src/build/replyfit /usr/local/bin/
USER 65534:65534
EXPOSE 8080
ENTRYPOINT ["replyfit", "serve", "--host", "0.0.0.0"]
