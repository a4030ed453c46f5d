// Fault: an indexing map may transpose a square operand.
#id = affine_map<(i, j) -> (i, j)>
func.func @f(%a: tensor<3x3xi32>, %b: tensor<3x3xi32>) -> tensor<3x3xi32> {
  %e = tensor.empty() : tensor<3x3xi32>
  %r = linalg.generic {indexing_maps = [#id, affine_map<(i, j) -> (j, i)>, #id], iterator_types = ["parallel", "parallel"]}
      ins(%a, %b : tensor<3x3xi32>, tensor<3x3xi32>) outs(%e : tensor<3x3xi32>) {
  ^bb0(%x: i32, %y: i32, %out: i32):
    %d = arith.subi %x, %y : i32
    linalg.yield %d : i32
  } -> tensor<3x3xi32>
  return %r : tensor<3x3xi32>
}
