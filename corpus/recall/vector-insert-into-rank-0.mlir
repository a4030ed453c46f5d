// kind: invalid
// release: 19
// signature: vector.insert-canonicalize-cf7a
// fault: An insert of a scalar into a vector of rank 0 is replaced by the scalar.
// report: https://github.com/llvm/llvm-project/pull/113828
func.func @f(%x: f32, %v: vector<f32>) -> vector<f32> {
  %r = vector.insert %x, %v[] : f32 into vector<f32>
  return %r : vector<f32>
}
