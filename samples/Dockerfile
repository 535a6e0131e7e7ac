# syntax=docker/dockerfile:1
ARG VERSION=1.88

# Build with the full toolchain.
FROM --platform=$BUILDPLATFORM rust:${VERSION}-slim AS build
WORKDIR /src
COPY . .
RUN --mount=type=cache,target=/src/target \
    cargo build --release \
    # A comment may stand inside an instruction.
    && cp target/release/server /server

FROM debian:stable-slim
LABEL description="A \"small\" server, \
built with $VERSION"
ENV PORT=8080 GREETING='no $expansion here'
COPY --from=build /server /usr/local/bin/
RUN <<EOF
useradd --system server
echo "FROM is no instruction here" > /etc/motd
EOF
USER server
EXPOSE 8080
CMD ["server", "--quiet"]
