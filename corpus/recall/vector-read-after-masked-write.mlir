// kind: miscompile
// release: 19
// signature: vector.transfer_read-canonicalize-162d
// fault: A read with the same mask as the write before it is replaced by the written vector, so lanes that are off lose the padding.
// report: https://github.com/llvm/llvm-project/pull/143869
func.func @f(%t: tensor<4xi16>, %v: vector<3xi16>, %p: i16, %m: vector<3xi1>) -> vector<3xi16> {
  %z = arith.constant 0 : index
  %w = vector.transfer_write %v, %t[%z], %m {in_bounds = [true]} : vector<3xi16>, tensor<4xi16>
  %r = vector.transfer_read %w[%z], %p, %m {in_bounds = [true]} : tensor<4xi16>, vector<3xi16>
  return %r : vector<3xi16>
}
