// kind: crash
// pipeline: linalg-specialize-generic-ops
// rule: linalg-specialize-generic-ops
// signature: linalg.generic-linalg_specialize_generic_ops-d302
// pattern: DecomposeProjectedPermutation
// op: linalg.generic
// fault: The type of a scalar operand is cast to a tensor type, and its shape is read.
// cause: DecomposeProjectedPermutation
// releases: 16? 21 22
// confirmed: mlir-opt crashes
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/122094
// flaky: It reads past the end of the type.
// source: reading
#id = affine_map<(i) -> (i)>
func.func @f(%a: tensor<2xi32>, %b: i32, %c: tensor<2xi32>) -> tensor<2xi32> {
  %r = linalg.generic {indexing_maps = [#id, affine_map<(i) -> ()>, #id], iterator_types = ["parallel"]} ins(%a, %b : tensor<2xi32>, i32) outs(%c : tensor<2xi32>) {
  ^bb0(%x: i32, %y: i32, %z: i32):
    %s = arith.addi %x, %y : i32
    linalg.yield %s : i32
  } -> tensor<2xi32>
  return %r : tensor<2xi32>
}
