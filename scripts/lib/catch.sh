# shellcheck shell=bash
# Reads the headers of the reproducers in corpus/. It is sourced, not run.

# headers FOLDER: a JSON array with one object for each .mlir file under it,
# which holds the fields of its header, its `file`, and all its `signatures`.
headers() {
  find "$1" -name '*.mlir' -print0 | LC_ALL=C sort -z |
    xargs -0 -r grep -HE '^// [a-z]+: ' |
    jq -Rn '[inputs | capture("^(?<file>.*?\\.mlir):// (?<key>[a-z]+): (?<value>.*)$")]
      | group_by(.file)
      | map(from_entries + {file: .[0].file}
        | .signatures = ([.signature, .also // empty] | join(" ") | split(" ")))'
}
