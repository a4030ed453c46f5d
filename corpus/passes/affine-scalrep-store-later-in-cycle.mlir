// kind: miscompile
// pipeline: func.func(affine-scalrep)
// rule: affine-scalrep
// signature: affine.load-affine_scalrep-0b7d
// op: affine.load
// fault: The search for stores ends at the load, and misses one that follows it in a cycle of blocks; for m = 1 the result is 3 and becomes 2.
// cause: hasNoInterveningEffect
// releases: 16 19 21 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: no report found
// source: reading
func.func @f(%m: memref<i32>) -> i32 {
  %true = arith.constant true
  %false = arith.constant false
  %first = affine.load %m[] : memref<i32>
  cf.br ^loop(%true : i1)
^loop(%again: i1):
  %v = affine.load %m[] : memref<i32>
  %w = arith.addi %v, %first : i32
  affine.store %w, %m[] : memref<i32>
  cf.cond_br %again, ^loop(%false : i1), ^done
^done:
  return %w : i32
}
