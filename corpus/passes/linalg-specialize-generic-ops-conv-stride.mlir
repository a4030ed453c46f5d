// kind: miscompile
// pipeline: linalg-specialize-generic-ops
// rule: linalg-specialize-generic-ops
// signature: linalg.generic-linalg_specialize_generic_ops-53bd
// shares: linalg-specialize-generic-ops-transposed-matmul.mlir
// pattern: LinalgSpecializationPattern
// op: linalg.generic
// fault: A convolution of stride 2 becomes linalg.conv_1d, which has no strides.
// cause: specializeLinalgConvolutions
// releases: 16? 22
// confirmed: mlir-runner prints [21, 43] before and [21, 32] after, for a = [1, 2, 3, 4], b = [1, 10] and c = 0
// input: ordinary
// report: no report found
// source: reading
func.func @f(%a: tensor<4xi32>, %b: tensor<2xi32>, %c: tensor<2xi32>) -> tensor<2xi32> {
  %r = linalg.generic {indexing_maps = [affine_map<(w, k) -> (w * 2 + k)>, affine_map<(w, k) -> (k)>, affine_map<(w, k) -> (w)>], iterator_types = ["parallel", "reduction"]} ins(%a, %b : tensor<4xi32>, tensor<2xi32>) outs(%c : tensor<2xi32>) {
  ^bb0(%x: i32, %y: i32, %acc: i32):
    %p = arith.muli %x, %y : i32
    %s = arith.addi %acc, %p : i32
    linalg.yield %s : i32
  } -> tensor<2xi32>
  return %r : tensor<2xi32>
}
