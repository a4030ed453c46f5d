// kind: crash
// rule: pattern#0
// signature: cf.br-pattern_0-dbb7
// fault: In a loop that has become unreachable, a block argument is replaced by itself and then destroyed while it still has uses.
// cause: simplifyBrToBlockWithSinglePred
// releases: 22
// confirmed: mlir-opt -canonicalize crashes
// report: https://github.com/llvm/llvm-project/pull/183797
// source: campaign
func.func @never_entered(%x: i32, %c: i1) -> i32 {
  %skip = arith.constant true
  cf.cond_br %skip, ^done(%x : i32), ^top(%x : i32)
^top(%k: i32):
  cf.cond_br %c, ^done(%k : i32), ^again
^again:
  call @tick() : () -> ()
  cf.br ^top(%k : i32)
^done(%r: i32):
  return %r : i32
}
func.func private @tick()
