// kind: miscompile
// rule: vector.transfer_read::fold
// signature: vector.transfer_read-fold-ac60
// fault: Transfers are taken to run along the last dimensions whatever their permutation map, so a read skips a write that overlaps it.
// cause: isDisjointTransferIndices
// releases: 16 19 21 22
// confirmed: mlir-runner prints (0, 0) before and (0, 1) after, for a = [0, 1] and b = [0, 0]
// input: ordinary
// report: no report found
// source: reading
#column = affine_map<(i, j) -> (i)>
func.func @overwrite_column(%t: tensor<4x4xi32>, %a: vector<2xi32>, %b: vector<2xi32>) -> vector<2xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %pad = arith.constant 0 : i32
  %first = vector.transfer_write %a, %t[%c0, %c0] {in_bounds = [true], permutation_map = #column} : vector<2xi32>, tensor<4x4xi32>
  %second = vector.transfer_write %b, %first[%c1, %c0] {in_bounds = [true], permutation_map = #column} : vector<2xi32>, tensor<4x4xi32>
  %r = vector.transfer_read %second[%c0, %c0], %pad {in_bounds = [true], permutation_map = #column} : tensor<4x4xi32>, vector<2xi32>
  return %r : vector<2xi32>
}
