# The files whose header lacks a field, or has one that is not of its form.
.[]
| select([(.kind | IN("crash", "hang", "invalid", "encoding", "miscompile")),
          (.source | IN("campaign", "report", "reading")),
          (.releases // "" | test("^((16|19|21)\\?? )*22$")),
          (.report // "" | test("^(https://[^ ]+|no report found)$")),
          (.confirmed // "" | test("^(mlir-runner|documentation|mlir-opt|trace)")),
          .rule, .signature, .fault, .cause] | all | not)
| .file
