# shellcheck shell=bash disable=SC2034 # The tests use these variables.
# What the scripts in these tests share. They run in a folder of their own.
set -euo pipefail
# Each background job gets a process group, as it would in a terminal.
set -m

faults=$(dirname "${BASH_SOURCE[0]}")/faults
# Options for a small campaign that meets the three planted faults first.
# shellcheck disable=SC2034 # The tests that source this use it.
small=(--no-seeds "--corpus=$faults" --dialects=arith --jobs=1 --no-wait)

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# Waits until the command succeeds. The limit only keeps a failure from hanging.
await() {
  local deadline=$((SECONDS + 120))
  until "$@"; do
    [ "$SECONDS" -lt "$deadline" ] || fail "gave up waiting for: $*"
    sleep 0.1
  done
}

# exits STATUS COMMAND...
exits() {
  local status=0
  "${@:2}" || status=$?
  [ "$status" -eq "$1" ] || fail "exit status $status, not $1, from: ${*:2}"
}

# start COMMAND...: runs it in the background as process group $job, with its
# output in the file "log".
start() {
  "$@" >log 2>&1 &
  job=$!
  trap 'kill -KILL -- "-$job" 2>/dev/null || true' EXIT
}

job_is_gone() {
  ps -e -o pgid=,stat= | awk -v job="$job" '$1 == job && $2 !~ /^Z/ { exit 1 }'
}

# has_finding DIR RULE
has_finding() { compgen -G "$1/findings/*-$2-*" >/dev/null; }
has_planted_findings() {
  has_finding "$1" Segfault && has_finding "$1" GiveUp && has_finding "$1" Sink
}

# The names of the corpus entries and findings of a campaign.
stored() { (cd "$1" && find corpus findings -mindepth 1 -maxdepth 1 | sort); }

# expect_kept LIST DIR: all that `stored` once listed is still there.
expect_kept() {
  local lost
  lost=$(stored "$2" | comm -23 "$1" -)
  [ -z "$lost" ] || fail "lost: $lost"
}

# Reads every file of a campaign, and fails if one is damaged.
expect_sound() {
  rm -rf copy
  foldfuzz merge --out copy "$1" >/dev/null 2>warnings
  [ ! -s warnings ] || fail "$(cat warnings)"
  [ ! -e "$1/damaged" ] || fail "set aside: $(ls "$1/damaged")"
  for finding in "$1"/findings/*/; do
    [ ! -d "$finding" ] || [ -s "$finding/input.mlir" ] || fail "$finding has no input"
  done
}

# stat_of DIR FIELD: a top-level number of stats.json.
stat_of() { sed -n "s/^  \"$2\": \([0-9]*\).*/\1/p" "$1/stats.json"; }
