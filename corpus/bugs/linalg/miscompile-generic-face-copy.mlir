// kind: miscompile
// rule: EraseIdentityLinalgOp
// signature: linalg-EraseIdentityLinalgOp-3540
// fault: A generic whose maps are equal is replaced by its input even if it reads only one face of a larger input.
// cause: EraseIdentityLinalgOp
// releases: 21 22
// confirmed: documentation (TensorOps.td): mlir-opt -canonicalize casts the whole input to one column, which is invalid for an input of two
// input: ordinary
// report: no report found
// source: campaign
#first_column = affine_map<(i) -> (i, 0)>
func.func @first_column(%from: tensor<2x?xi8>, %to: tensor<2x1xi8>) -> tensor<2x1xi8> {
  %r = linalg.generic {indexing_maps = [#first_column, #first_column], iterator_types = ["parallel"]} ins(%from : tensor<2x?xi8>) outs(%to : tensor<2x1xi8>) {
  ^bb0(%x: i8, %old: i8):
    linalg.yield %x : i8
  } -> tensor<2x1xi8>
  return %r : tensor<2x1xi8>
}
