// kind: crash
// rule: tensor.from_elements::fold
// signature: tensor.from_elements-fold-2700
// also: vector.insert-fold-69ab
// fault: A poison element is cast to an integer attribute, and whatever lies in memory there goes into the constant.
// cause: DenseElementsAttr::get, given poison by the folders of tensor.from_elements and vector.insert
// releases: 16? 19? 21? 22
// confirmed: mlir-opt -canonicalize prints a number that is nowhere in the input; the report shows the abort where assertions are on
// input: degenerate
// report: https://github.com/llvm/llvm-project/issues/178818
// source: campaign
func.func @f() -> tensor<2xi32> {
  %p = ub.poison : i32
  %k = arith.constant 3 : i32
  %r = tensor.from_elements %p, %k : tensor<2xi32>
  return %r : tensor<2xi32>
}
