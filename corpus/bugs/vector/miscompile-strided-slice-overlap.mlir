// kind: miscompile
// rule: vector.extract_strided_slice::fold
// signature: vector.extract_strided_slice-fold-556c
// fault: A slice that starts before an inserted one is taken to miss it, even if it reaches into it, and reads what was there earlier.
// cause: foldExtractStridedOpFromInsertChain
// releases: 16 19 21 22
// confirmed: mlir-runner prints (0, 0) before and (0, 1) after, for all = [0, 1, 0] and one = [0]
// input: ordinary
// report: no report found
// source: reading
func.func @slice_across(%base: vector<4xi32>, %all: vector<3xi32>, %one: vector<1xi32>) -> vector<2xi32> {
  %a = vector.insert_strided_slice %all, %base {offsets = [0], strides = [1]} : vector<3xi32> into vector<4xi32>
  %b = vector.insert_strided_slice %one, %a {offsets = [1], strides = [1]} : vector<1xi32> into vector<4xi32>
  %r = vector.extract_strided_slice %b {offsets = [0], sizes = [2], strides = [1]} : vector<4xi32> to vector<2xi32>
  return %r : vector<2xi32>
}
