// kind: miscompile
// rule: vector.transfer_read::fold
// signature: vector.transfer_read-fold-4082
// former: vector.transfer_read-fold-ac60
// fault: Scalable transfers are taken to be disjoint once their starts differ by the least length, so a read skips a write that overlaps it.
// cause: isDisjointTransferIndices
// releases: 16 19 21 22
// confirmed: documentation gives each transfer 2 * vscale lanes, so for vscale = 2 the second write overwrites lanes 2 and 3 of the first
// input: ordinary
// report: no report found
// source: reading
func.func @overwrite_tail(%t: tensor<?xi32>, %a: vector<[2]xi32>, %b: vector<[2]xi32>) -> vector<[2]xi32> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %pad = arith.constant 0 : i32
  %first = vector.transfer_write %a, %t[%c0] {in_bounds = [true]} : vector<[2]xi32>, tensor<?xi32>
  %second = vector.transfer_write %b, %first[%c2] {in_bounds = [true]} : vector<[2]xi32>, tensor<?xi32>
  %r = vector.transfer_read %second[%c0], %pad {in_bounds = [true]} : tensor<?xi32>, vector<[2]xi32>
  return %r : vector<[2]xi32>
}
