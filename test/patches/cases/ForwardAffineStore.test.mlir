func.func @same_element(%m: memref<8xf32>, %out: memref<4xf32>, %v: f32) {
  affine.for %i = 0 to 4 {
    affine.store %v, %m[%i + 1] : memref<8xf32>
    %x = affine.load %m[%i + 1] : memref<8xf32>
    affine.store %x, %out[%i] : memref<4xf32>
  }
  return
}

// -----

func.func @negative_other_index(%m: memref<8xf32>, %out: memref<4xf32>, %v: f32, %j: index) {
  affine.for %i = 0 to 4 {
    affine.store %v, %m[%i + 1] : memref<8xf32>
    %x = affine.load %m[symbol(%j)] : memref<8xf32>
    affine.store %x, %out[%i] : memref<4xf32>
  }
  return
}
