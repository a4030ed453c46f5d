// kind: crash
// rule: StridedSliceBroadcast
// signature: vector.extract_strided_slice-StridedSliceBroadcast-0f11
// fault: Offsets and sizes are written for every dimension of the source, past the end of lists that may name only the leading ones.
// cause: StridedSliceBroadcast
// releases: 21 22
// confirmed: mlir-opt -canonicalize crashes
// input: ordinary
// report: no report found
// source: reading
func.func @top_rows(%v: vector<4x1x1x1x1x1x1x1xi32>) -> vector<2x1x1x1x1x1x1x2xi32> {
  %wide = vector.broadcast %v : vector<4x1x1x1x1x1x1x1xi32> to vector<4x1x1x1x1x1x1x2xi32>
  %r = vector.extract_strided_slice %wide {offsets = [1], sizes = [2], strides = [1]} : vector<4x1x1x1x1x1x1x2xi32> to vector<2x1x1x1x1x1x1x2xi32>
  return %r : vector<2x1x1x1x1x1x1x2xi32>
}
