func.func @prefix(%m: memref<8xf32>, %i: index) -> f32 {
  %view = memref.reinterpret_cast %m to offset: [0], sizes: [4], strides: [1] : memref<8xf32> to memref<4xf32>
  %r = memref.load %view[%i] : memref<4xf32>
  return %r : f32
}

// -----

func.func @negative_offset(%m: memref<8xf32>, %i: index) -> f32 {
  %view = memref.reinterpret_cast %m to offset: [2], sizes: [4], strides: [1] : memref<8xf32> to memref<4xf32, strided<[1], offset: 2>>
  %r = memref.load %view[%i] : memref<4xf32, strided<[1], offset: 2>>
  return %r : f32
}
