// kind: invalid
// pipeline: remove-dead-values
// rule: remove-dead-values
// signature: cf.br-remove_dead_values-ef96
// also: cf.cond_br-remove_dead_values-e45e memref.store-remove_dead_values-6559 scf.execute_region-remove_dead_values-2aad cf.switch-remove_dead_values-ead0 linalg.fill_rng_2d-remove_dead_values-e543 vector.compressstore-remove_dead_values-58d7 arith.cmpi-remove_dead_values-1da8 scf.execute_region-remove_dead_values-2513
// op: cf.br
// fault: Each branch judges a block argument by its own operand, so the argument and the operands are removed differently.
// cause: processBranchOp
// releases: 16? 21 22
// confirmed: mlir-opt fails to verify its output
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/216652
// source: campaign
func.func @f(%c: i1, %x: i32, %y: i32) -> i32 {
  cf.cond_br %c, ^left, ^right
^left:
  cf.br ^join(%x : i32)
^right:
  cf.br ^join(%y : i32)
^join(%unused: i32):
  return %x : i32
}
