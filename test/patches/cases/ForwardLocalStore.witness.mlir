// Fault: a store in between may go through a view of the buffer.
func.func @f(%i: index, %a: i32, %b: i32) -> i32 {
  %local = memref.alloca() : memref<4xi32>
  %view = memref.subview %local[0] [2] [1] : memref<4xi32> to memref<2xi32, strided<[1]>>
  memref.store %a, %local[%i] : memref<4xi32>
  memref.store %b, %view[%i] : memref<2xi32, strided<[1]>>
  %r = memref.load %local[%i] : memref<4xi32>
  return %r : i32
}
