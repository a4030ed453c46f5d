// Fault: the source may have a layout, which the cast discards.
func.func @f(%m: memref<8xf32, strided<[2]>>, %i: index) -> f32 {
  %view = memref.reinterpret_cast %m to offset: [0], sizes: [4], strides: [1] : memref<8xf32, strided<[2]>> to memref<4xf32>
  %r = memref.load %view[%i] : memref<4xf32>
  return %r : f32
}
