#!/usr/bin/env bash
set -euo pipefail
source scripts/lib/catch.sh
all=$(headers corpus/passes)
jq -c '.[] | select(.flaky | not)' <<<"$all" |
  while read -r case; do
    file=$(jq -r .file <<<"$case")
    echo "$file"
    test/tools/exits 1 foldfuzz check --json --rule-seconds=0.5 \
      "--pass-pipeline=$(jq -r .pipeline <<<"$case")" "$file" |
      jq -e --argjson case "$case" '.findings[] | select(
        [.certainty, .rule, .signature, .pattern, .op] ==
          ["definite", $case.rule, $case.signature, $case.pattern, $case.op]
        and .former_signature == ($case.former // .former_signature)) | .signature'
  done
