#!/usr/bin/env bash
set -euo pipefail
source scripts/lib/catch.sh
headers corpus/passes |
  jq -r '.[] | select(.flaky | not) | [.file, .pipeline, .signature, if .disputed then 0 else 1 end] | @tsv' |
  while IFS=$'\t' read -r file pipeline signature status; do
    test/tools/exits "$status" foldfuzz check "--pass-pipeline=$pipeline" "$file" |
      grep -F "signature: $signature"
  done
