#!/usr/bin/env bash
set -euo pipefail
source scripts/lib/catch.sh
headers corpus/claims | jq -c '.[] | select(.flaky | not)' |
  while read -r header; do
    echo "$header"
    { foldfuzz check --claims --json "$(jq -r .file <<<"$header")" || true; } |
      jq -en --argjson header "$header" '
        any(inputs.findings[]; .signature == $header.signature
          and .misled_pass == $header.misleads
          and (.certainty == "disputed") == ($header | has("disputed")))'
  done
