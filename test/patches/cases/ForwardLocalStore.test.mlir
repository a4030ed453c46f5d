func.func @past_other_store(%m: memref<4xi32>, %i: index, %a: i32, %b: i32) -> i32 {
  %local = memref.alloca() : memref<4xi32>
  memref.store %a, %local[%i] : memref<4xi32>
  memref.store %b, %m[%i] : memref<4xi32>
  %r = memref.load %local[%i] : memref<4xi32>
  return %r : i32
}

// -----

func.func @negative_may_be_overwritten(%i: index, %j: index, %a: i32, %b: i32) -> i32 {
  %local = memref.alloca() : memref<4xi32>
  memref.store %a, %local[%i] : memref<4xi32>
  memref.store %b, %local[%j] : memref<4xi32>
  %r = memref.load %local[%i] : memref<4xi32>
  return %r : i32
}
