#!/usr/bin/env bash
# package.sh BIN OUT: copies the libFuzzer targets from BIN to OUT, with their
# seeds, their launchers and the libraries that another machine may lack.
set -euo pipefail
bin=$1
mkdir -p "$2/lib" "$2/libc"
out=$(realpath "$2")
here=$(dirname "$0")
seeds=$here/../corpus/seeds

for target in fuzz-canonicalize fuzz-folds; do
  # A C library works only with its own loader, so the two are kept apart.
  ldd "$bin/$target" | awk '$2 == "=>" { print $3 }' | while read -r library; do
    case ${library##*/} in
    libc.* | libm.* | libdl.* | librt.* | libpthread.* | libresolv.*) cp -L "$library" "$out/libc" ;;
    *) cp -L "$library" "$out/lib" ;;
    esac
  done
  cp -L "$(patchelf --print-interpreter "$bin/$target")" "$out/libc/ld.so"
  # shellcheck disable=SC2016 # The loader expands $ORIGIN.
  patchelf --force-rpath --set-rpath '$ORIGIN/lib' --output "$out/$target" "$bin/$target"
  chmod +x "$out/$target"
  (cd "$seeds" && zip -qr "$out/${target}_seed_corpus.zip" .)
  cp "$here/launcher.sh" "$out/${target}_fuzzer"
  cp "$out/${target}_seed_corpus.zip" "$out/${target}_fuzzer_seed_corpus.zip"
done
