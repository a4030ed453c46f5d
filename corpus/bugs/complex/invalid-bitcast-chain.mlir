// kind: invalid
// rule: MergeComplexBitcast
// signature: complex.bitcast-MergeComplexBitcast-c496
// fault: Two bitcasts are merged into one between two complex types, which is not allowed.
// cause: MergeComplexBitcast
// releases: 16? 19 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%z: complex<i32>) -> complex<f32> {
  %bits = complex.bitcast %z : complex<i32> to i64
  %r = complex.bitcast %bits : i64 to complex<f32>
  return %r : complex<f32>
}
