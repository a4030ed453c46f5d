// kind: invalid
// rule: sparse_tensor.lvl::fold
// signature: sparse_tensor.lvl-verifier-4b28
// fault: A level that is out of bounds is undefined, but is rejected once it is folded to a constant.
// cause: the verifier of sparse_tensor.lvl
// releases: 16? 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// report: no report found
// source: campaign
// disputed: The rule is sound; the verifier looks through an operand.
#coo = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @level(%x: tensor<?x2xi8, #coo>) -> index {
  %one = arith.constant 1 : index
  %two = sparse_tensor.lvl %x, %one : tensor<?x2xi8, #coo>
  %r = sparse_tensor.lvl %x, %two : tensor<?x2xi8, #coo>
  return %r : index
}
