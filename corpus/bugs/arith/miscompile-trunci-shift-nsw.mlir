// kind: miscompile
// rule: TruncIShrSIToTrunciShrUI
// signature: arith.trunci-TruncIShrSIToTrunciShrUI-6e3f
// fault: A signed shift under a truncation becomes an unsigned one, and the truncation keeps nsw.
// cause: TruncIShrSIToTrunciShrUI
// releases: 16? 19? 21 22
// confirmed: documentation of the overflow flags (ArithOps.td): x = -1 gives -1 before and poison after
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%x: i32) -> i16 {
  %amount = arith.constant 16 : i32
  %high = arith.shrsi %x, %amount : i32
  %r = arith.trunci %high overflow<nsw> : i32 to i16
  return %r : i16
}
