#!/usr/bin/env bash
set -euo pipefail
source scripts/lib/catch.sh
all=$(headers corpus/passes | jq 'map(select(.flaky | not))')
check_faults foldfuzz --rule-seconds=0.5 <<<"$all" |
  jq -rs --slurpfile cases <(echo "$all") 'INDEX(.file) as $checked
    | $cases[0][] | . as $case
    | select(any($checked[.file].findings[]?; .rule == $case.rule
        and .certainty == if $case.disputed then "disputed" else "definite" end
        and (($case.kind | IN("crash", "hang"))
          or ([.signature, .pattern, .op] == [$case.signature, $case.pattern, $case.op]
            and .former_signature == ($case.former // .former_signature)))) | not)
    | "\(.file) gives \([$checked[.file].findings[]?.signature])"' | diff /dev/null -
