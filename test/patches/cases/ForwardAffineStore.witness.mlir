// Fault: the operands of the maps are compared, but not the maps and their offsets.
func.func @f(%m: memref<8xf32>, %out: memref<4xf32>, %v: f32) {
  affine.for %i = 0 to 4 {
    affine.store %v, %m[%i + 1] : memref<8xf32>
    %x = affine.load %m[%i + 2] : memref<8xf32>
    affine.store %x, %out[%i] : memref<4xf32>
  }
  return
}
