// kind: miscompile
// rule: InsertStridedSliceConstantFolder
// signature: vector.insert_strided_slice-InsertStridedSliceConstantFolder-706b
// also: vector.insert_strided_slice-InsertStridedSliceConstantFolder-006c
// former: vector.insert_strided_slice-InsertStridedSliceConstantFolder-ff9b
// fault: A dense_resource constant is cast to a dense attribute unchecked, so unrelated memory is read as its elements.
// cause: InsertStridedSliceConstantFolder
// releases: 16 19 21 22
// confirmed: mlir-runner prints (3, 1, 2) before and (3, 0, 0) after; the wrong lanes depend on the process
// input: ordinary
// report: no report found
// source: campaign
func.func @patch() -> vector<3xi32> {
  %a = arith.constant dense_resource<pair> : vector<2xi32>
  %b = arith.constant dense<[3, 4, 5]> : vector<3xi32>
  %r = vector.insert_strided_slice %a, %b {offsets = [1], strides = [1]} : vector<2xi32> into vector<3xi32>
  return %r : vector<3xi32>
}
{-# dialect_resources: { builtin: { pair: "0x040000000100000002000000" } } #-}
