// kind: miscompile
// rule: arith.trunci::fold
// signature: arith.trunci-fold-c541
// fault: Two truncations are merged and the flags of the second kept, which then also cover the bits that the first dropped.
// cause: TruncIOp::fold
// releases: 16? 19? 21 22
// confirmed: documentation of the overflow flags (ArithOps.td): x = 65536 gives 0 before and poison after
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/216315
// source: campaign
func.func @f(%x: i32) -> i8 {
  %half = arith.trunci %x : i32 to i16
  %r = arith.trunci %half overflow<nuw> : i16 to i8
  return %r : i8
}
