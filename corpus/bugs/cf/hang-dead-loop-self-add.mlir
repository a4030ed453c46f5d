// kind: hang
// rule: arith.addi::fold
// signature: driver-unreachable_cycle-166f
// also: cf.br-pattern_0-dbb7 cf.br-pattern_0-8258
// fault: Once a loop becomes unreachable, merging its blocks defines a value by itself: rewriting never ends, or an argument is destroyed while it has uses.
// cause: simplifyBrToBlockWithSinglePred, and the greedy driver, which goes on in unreachable blocks
// releases: 19 21 22
// confirmed: mlir-opt -canonicalize does not end
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/221037
// source: campaign
func.func @never_entered(%lim: i64) -> i64 {
  %skip = arith.constant true
  %step = arith.constant 4 : i64
  cf.cond_br %skip, ^done, ^top(%lim : i64)
^top(%k: i64):
  %stop = arith.cmpi sgt, %k, %lim : i64
  cf.cond_br %stop, ^done, ^again
^again:
  %k2 = arith.addi %k, %step : i64
  cf.br ^top(%k2 : i64)
^done:
  return %lim : i64
}
