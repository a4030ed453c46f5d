# The packaged MLIR is built against libstdc++ and without sanitizers, so it
# cannot be linked with ClusterFuzzLite's own flags. The targets are built as
# everywhere else, but with BOLT's edge counters, and build.sh hands them over.
FROM debian:12 AS targets
COPY . /foldfuzz
WORKDIR /foldfuzz
RUN rm -rf build && FOLDFUZZ_CMAKE_FLAGS=-DFOLDFUZZ_EDGES=ON scripts/build \
    && apt-get install -y --no-install-recommends patchelf zip \
    && .clusterfuzzlite/package.sh build/bin /targets

FROM gcr.io/oss-fuzz-base/base-builder:ubuntu-24-04
COPY --from=targets /targets /opt/foldfuzz-targets
COPY . $SRC/foldfuzz
COPY .clusterfuzzlite/build.sh $SRC/
WORKDIR $SRC/foldfuzz
