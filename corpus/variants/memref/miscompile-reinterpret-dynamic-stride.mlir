func.func @f(%arg0: memref<i8, strided<[], offset: ?>>) -> memref<i8, strided<[], offset: ?>> {
  %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [0], sizes: [], strides: [] : memref<i8, strided<[], offset: ?>> to memref<i8, strided<[], offset: ?>>
  return %reinterpret_cast : memref<i8, strided<[], offset: ?>>
}
