// Fault: a loop with unknown bounds may have no trips.
func.func @f(%m: memref<4xi32>, %init: i32, %v: i32, %n: index) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%last = %init) -> i32 {
    memref.store %last, %m[%i] : memref<4xi32>
    scf.yield %v : i32
  }
  return %r : i32
}
