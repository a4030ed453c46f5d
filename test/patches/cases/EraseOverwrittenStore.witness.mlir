// Fault: a call in between declares no effects, but may read the element.
func.func private @read(memref<8xi32>) -> i32

func.func @f(%m: memref<8xi32>, %i: index, %a: i32) {
  memref.store %a, %m[%i] : memref<8xi32>
  %b = func.call @read(%m) : (memref<8xi32>) -> i32
  memref.store %b, %m[%i] : memref<8xi32>
  return
}
