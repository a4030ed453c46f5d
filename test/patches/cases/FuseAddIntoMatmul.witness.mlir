// Fault: the addend may be defined after the matmul, which it then does not dominate.
func.func @f(%a: tensor<2x3xi32>, %b: tensor<3x2xi32>, %c: tensor<2x2xi32>) -> tensor<2x2xi32> {
  %start = arith.constant 0 : i32
  %e = tensor.empty() : tensor<2x2xi32>
  %init = linalg.fill ins(%start : i32) outs(%e : tensor<2x2xi32>) -> tensor<2x2xi32>
  %p = linalg.matmul ins(%a, %b : tensor<2x3xi32>, tensor<3x2xi32>) outs(%init : tensor<2x2xi32>) -> tensor<2x2xi32>
  %square = arith.muli %c, %c : tensor<2x2xi32>
  %r = arith.addi %p, %square : tensor<2x2xi32>
  return %r : tensor<2x2xi32>
}
