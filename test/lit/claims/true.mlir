// Upstream's ops, where what they claim is true.
// RUN: foldfuzz check --claims %s | FileCheck %s

// CHECK: @ranges: proved
func.func @ranges(%x: i8, %y: i8, %v: vector<2xi4>) {
  %c7 = arith.constant 7 : i8
  %small = arith.andi %x, %c7 : i8
  %sum = arith.addi %small, %y overflow<nsw> : i8
  %shifted = arith.shli %sum, %small : i8
  %less = arith.cmpi ule, %small, %c7 : i8
  %wide = arith.extsi %v : vector<2xi4> to vector<2xi8>
  return
}

// The range of an index op holds at 32 bits too, but is a claim about 64.
// CHECK: @wide_index: proved
func.func @wide_index(%x: index) {
  %big = index.constant 5000000000
  %0 = index.minu %x, %big
  return
}

// These are speculatable only for such divisors.
// CHECK: @division: proved
func.func @division(%x: i8, %y: i8) {
  %c3 = arith.constant 3 : i8
  %0 = arith.divsi %x, %c3 : i8
  %1 = arith.divui %x, %y : i8
  return
}

// A bound takes for granted that indices do not overflow.
// CHECK: @bounds: {{proved|bounded}}
func.func @bounds(%x: index, %y: index) {
  %0 = arith.addi %x, %y : index
  %1 = affine.min affine_map<(d0, d1) -> (d0, d1 + 2)>(%x, %y)
  %2 = affine.apply affine_map<(d0) -> (d0 floordiv 4)>(%x)
  return
}

// CHECK: @shapes: proved
func.func @shapes(%t: tensor<?xi8>, %x: i8) {
  %c0 = arith.constant 0 : index
  %0 = tensor.dim %t, %c0 : tensor<?xi8>
  %1 = linalg.fill ins(%x : i8) outs(%t : tensor<?xi8>) -> tensor<?xi8>
  return
}

// CHECK: @counter: proved
func.func @counter() {
  %c2 = arith.constant 2 : index
  %c9 = arith.constant 9 : index
  scf.for %i = %c2 to %c9 step %c2 {
  }
  return
}

// CHECK: @effects: proved
func.func @effects(%m: memref<4xi8>, %i: index, %x: i8) {
  %0 = memref.load %m[%i] : memref<4xi8>
  memref.store %x, %m[%i] : memref<4xi8>
  %1 = memref.atomic_rmw addi %x, %m[%i] : (i8, memref<4xi8>) -> i8
  %2 = memref.alloc() : memref<4xi8>
  memref.dealloc %2 : memref<4xi8>
  return
}

// CHECK: @nothing_claimed: unchanged
func.func @nothing_claimed() {
  call @counter() : () -> ()
  return
}
// CHECK: 0 definite, 0 disputed
