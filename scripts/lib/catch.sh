# shellcheck shell=bash
# Reads the headers of the reproducers in corpus/. It is sourced, not run.

# headers FOLDER: a JSON array with one object for each .mlir file under it,
# which holds the fields of its header, its `file`, and the `signatures` that are
# its own.
headers() {
  find "$1" -name '*.mlir' -print0 | LC_ALL=C sort -z |
    xargs -0 -r grep -HE '^// [a-z]+: ' |
    jq -Rn '[inputs | capture("^(?<file>.*?\\.mlir):// (?<key>[a-z]+): (?<value>.*)$")]
      | group_by(.file)
      | map(from_entries + {file: .[0].file}
        | .signatures = ([select(.shares | not).signature, .also // empty] | join(" ") | split(" ")))'
}

# catalogued: the headers of the catalogue that are not disputed, each with
# its `folder`. Run it in the root of the project.
catalogued() {
  local part
  for part in bugs passes claims flang; do
    headers "corpus/$part" | jq --arg folder "$part" '.[] | select(.disputed | not) | .folder = $folder'
  done | jq -s
}

# check_faults FOLDFUZZ FLAG... < HEADERS: what `check --json` says of each file,
# on the target that its header or its folder names.
check_faults() {
  local arguments
  jq -c 'def flags:
      if .pipeline then ["--pass-pipeline=\(.pipeline)"]
      elif .lowering then ["--opt=fir-opt-22", "--agent", "--lower-with=\(.lowering)"]
      elif .file | test("(^|/)flang/[^/]+$") then ["--opt=fir-opt-22", "--agent"]
      elif .file | test("(^|/)claims/[^/]+$") then ["--claims"]
      else [] end;
    group_by(flags)[] | (.[0] | flags) + map(.file)' |
    while read -r arguments; do
      mapfile -t arguments < <(jq -r '.[]' <<<"$arguments")
      "$1" check --json "${@:2}" "${arguments[@]}" </dev/null || [ $? -eq 1 ] || return
    done
}
