#!/usr/bin/env bash
set -euo pipefail
source scripts/lib/catch.sh
headers corpus/passes |
  jq -r '.[] | select(.flaky | not) | [.file, .pipeline, .signature] | @tsv' |
  while IFS=$'\t' read -r file pipeline signature; do
    test/tools/exits 1 foldfuzz check "--pass-pipeline=$pipeline" "$file" |
      grep -F "signature: $signature"
  done
