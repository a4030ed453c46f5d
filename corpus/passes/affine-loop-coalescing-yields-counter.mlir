// kind: crash
// pipeline: func.func(affine-loop-coalescing)
// rule: affine-loop-coalescing
// signature: scf.for-affine_loop_coalescing-60df
// op: scf.for
// fault: An inner scf.for that yields its counter is replaced by that counter, after its block is destroyed.
// cause: coalesceLoops (scf)
// releases: 19 21 22
// confirmed: mlir-opt crashes
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/216903
// source: reading
func.func @f(%x: index) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %r = scf.for %i = %c0 to %c2 step %c1 iter_args(%a = %x) -> index {
    %row = scf.for %j = %c0 to %c2 step %c1 iter_args(%b = %a) -> index {
      scf.yield %j : index
    }
    scf.yield %row : index
  }
  return %r : index
}
