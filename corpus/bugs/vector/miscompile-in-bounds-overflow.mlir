// kind: miscompile
// rule: vector.transfer_read::fold
// signature: vector.transfer_read-fold-9bfe
// also: vector.transfer_write-fold-8fc3
// former: vector.transfer_read-fold-ac60
// fault: The end of a transfer at a huge constant index wraps round, so it is marked in bounds.
// cause: isInBounds
// releases: 16 19 21 22
// confirmed: documentation has a read past the end give the padding, and with in_bounds promises that it does not happen
// input: degenerate
// report: https://github.com/llvm/llvm-project/pull/219681
// source: reading
func.func @read_far(%m: memref<4xi32>, %pad: i32) -> vector<4xi32> {
  %far = arith.constant 9223372036854775806 : index
  %r = vector.transfer_read %m[%far], %pad : memref<4xi32>, vector<4xi32>
  return %r : vector<4xi32>
}
