# The disputed files of which `check` gave a definite finding, and should not.
INDEX(.file) as $checked
| $headers[0][]
| select(.signature + " " + .disputed | test("-printer-|verifier") | not)
| select(any($checked[.file].findings[]; .certainty == "definite"))
| .file
