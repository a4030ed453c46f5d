#!/usr/bin/env bash
# package.sh BIN OUT: copies the libFuzzer targets from BIN to OUT, with their
# seeds and with the libraries that a machine without MLIR lacks.
set -euo pipefail
bin=$1
mkdir -p "$2/lib"
out=$(realpath "$2")
seeds=$(dirname "$0")/../corpus/seeds

for target in fuzz-canonicalize fuzz-folds; do
  # The C library has to be the one that belongs to the machine's loader.
  ldd "$bin/$target" |
    awk '$2 == "=>" && $1 !~ /^lib(c|m|dl|rt|pthread|resolv)\.so/ { print $3 }' |
    xargs -r cp -L -t "$out/lib"
  # shellcheck disable=SC2016 # The loader expands $ORIGIN.
  patchelf --force-rpath --set-rpath '$ORIGIN/lib' --output "$out/$target" "$bin/$target"
  chmod +x "$out/$target"
  (cd "$seeds" && zip -qr "$out/${target}_seed_corpus.zip" .)
done
