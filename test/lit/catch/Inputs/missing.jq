# The files whose header names a finding that `check` did not give as definite.
INDEX(.file) as $checked
| $headers[0][]
| select(.flaky | not)
| . as $header
| select([$checked[.file].findings[]?
    | select(.signature == $header.signature and .certainty == "definite")
    | select(.former_signature == ($header.former // .former_signature))] == [])
| .file
