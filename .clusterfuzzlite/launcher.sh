#!/bin/sh
# Installed as TARGET_fuzzer, a name that ClusterFuzzLite takes for a target.
# It starts TARGET, on the C library in libc/ if the machine's is too old.
folder=$(dirname "$(realpath "$0")")
target=$folder/$(basename "$0" _fuzzer)
ldd "$target" 2>&1 | grep -q 'not found' || exec "$target" "$@"
# libFuzzer starts itself again by its first argument.
exec "$folder/libc/ld.so" --argv0 "$0" --library-path "$folder/libc" "$target" "$@"
