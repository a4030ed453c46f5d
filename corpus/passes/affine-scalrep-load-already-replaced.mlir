// kind: crash
// pipeline: func.func(affine-scalrep)
// rule: affine-scalrep
// signature: affine.load-affine_scalrep-7bee
// op: affine.load
// former: scf.if-affine_scalrep-7e51
// fault: A load in a non-affine region is replaced by a load that is itself about to be erased.
// cause: loadCSE
// releases: 21 22
// confirmed: mlir-opt crashes
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/216916
// source: report
func.func @f(%m: memref<2xf32>, %x: f32, %c: i1) -> (f32, f32, f32) {
  %first = affine.load %m[0] : memref<2xf32>
  affine.store %x, %m[1] : memref<2xf32>
  %second = affine.load %m[0] : memref<2xf32>
  %third = scf.if %c -> f32 {
    %again = affine.load %m[0] : memref<2xf32>
    scf.yield %again : f32
  } else {
    scf.yield %x : f32
  }
  return %first, %second, %third : f32, f32, f32
}
