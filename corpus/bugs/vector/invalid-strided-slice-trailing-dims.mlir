// kind: invalid
// rule: vector.extract_strided_slice::fold
// signature: vector.extract_strided_slice-fold-fc87
// fault: Only the dimensions that a slice names are checked to lie in what was inserted, not the trailing ones that it takes whole.
// cause: foldExtractStridedOpFromInsertChain
// releases: 16 19 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @row_of_patch(%base: vector<2x4xi32>, %patch: vector<1x2xi32>) -> vector<1x4xi32> {
  %a = vector.insert_strided_slice %patch, %base {offsets = [1, 0], strides = [1, 1]} : vector<1x2xi32> into vector<2x4xi32>
  %r = vector.extract_strided_slice %a {offsets = [1], sizes = [1], strides = [1]} : vector<2x4xi32> to vector<1x4xi32>
  return %r : vector<1x4xi32>
}
