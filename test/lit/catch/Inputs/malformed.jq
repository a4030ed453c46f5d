# The files whose header lacks a field, or has one that is not of its form.
.[]
| select([(.kind | IN("crash", "hang", "invalid", "encoding", "miscompile")),
          (.source | IN("campaign", "report", "reading")),
          (.folder | IN("claims", "flang")) or (.releases // "" | test("^((16|19|21)\\?? )*22$")),
          (.input | IN("ordinary", "degenerate")),
          (.report // "" | test("^(https://[^ ]+|no report found)$")),
          (.confirmed // "" | test("^(mlir-runner|documentation|mlir-opt|fir-opt|trace)")),
          .rule, .signature, .fault, .cause] | all | not)
| .file
