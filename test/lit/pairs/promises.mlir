// A rewrite may drop a promise, and may not add one that can be false.
// REQUIRES: mlir-22.1.8
// RUN: %verify_diff %s %t | FileCheck %s

// CHECK: @load_alignment_added: refuted: {{.*}} not aligned as promised
func.func @load_alignment_added(%m: memref<8xi32>, %i: index) -> vector<4xi32> {
- %r = vector.load %m[%i] : memref<8xi32>, vector<4xi32>
+ %r = vector.load %m[%i] {alignment = 16} : memref<8xi32>, vector<4xi32>
  return %r : vector<4xi32>
}

// CHECK: @store_alignment_raised: refuted: {{.*}} not aligned as promised
func.func @store_alignment_raised(%m: memref<i32>, %x: i32) {
- memref.store %x, %m[] {alignment = 16} : memref<i32>
+ memref.store %x, %m[] {alignment = 32} : memref<i32>
  return
}

// CHECK: @masked_alignment_added: refuted: {{.*}} not aligned as promised
func.func @masked_alignment_added(%m: memref<8xi8>, %i: index, %k: vector<2xi1>, %v: vector<2xi8>) {
- vector.maskedstore %m[%i], %k, %v : memref<8xi8>, vector<2xi1>, vector<2xi8>
+ vector.maskedstore %m[%i], %k, %v {alignment = 2} : memref<8xi8>, vector<2xi1>, vector<2xi8>
  return
}

// CHECK: @natural_alignment: proved
func.func @natural_alignment(%m: memref<8xi32>, %i: index) -> i32 {
- %r = memref.load %m[%i] {alignment = 64} : memref<8xi32>
+ %r = memref.load %m[%i] {alignment = 4} : memref<8xi32>
  return %r : i32
}

// CHECK: @alignment_follows: proved
func.func @alignment_follows(%m: memref<8xi32>) -> i32 {
  %c4 = arith.constant 4 : index
  %a = memref.assume_alignment %m, 64 : memref<8xi32>
- %r = memref.load %a[%c4] : memref<8xi32>
+ %r = memref.load %a[%c4] {alignment = 16} : memref<8xi32>
  return %r : i32
}

// CHECK: @assumption_raised: refuted: the rewrite adds poison
func.func @assumption_raised(%m: memref<8xi8>) -> memref<8xi8> {
- %a = memref.assume_alignment %m, 16 : memref<8xi8>
+ %a = memref.assume_alignment %m, 32 : memref<8xi8>
  return %a : memref<8xi8>
}

// CHECK: @assumption_holds: proved
func.func @assumption_holds() -> memref<8xi8> {
  %m = memref.alloc() {alignment = 64} : memref<8xi8>
- return %m : memref<8xi8>
+ %a = memref.assume_alignment %m, 32 : memref<8xi8>
+ return %a : memref<8xi8>
}

// CHECK: @returned_without_alignment: refuted: {{.*}} was aligned to 64 bytes
func.func @returned_without_alignment() -> memref<8xf32> {
- %m = memref.alloc() {alignment = 64} : memref<8xf32>
+ %m = memref.alloc() {alignment = 32} : memref<8xf32>
  return %m : memref<8xf32>
}

-memref.global @g : memref<4xi8> = dense<0> {alignment = 16}
+memref.global @g : memref<4xi8> = dense<0>
// CHECK: @global_without_alignment: refuted: the rewrite adds undefined behaviour
func.func @global_without_alignment(%i: index) -> i8 {
  %g = memref.get_global @g : memref<4xi8>
  %r = memref.load %g[%i] {alignment = 16} : memref<4xi8>
  return %r : i8
}

// CHECK: @distinct_added: refuted: the rewrite adds undefined behaviour
func.func @distinct_added(%a: memref<?xi8>, %b: memref<?xi8>, %i: index, %x: i8) {
- memref.store %x, %a[%i] : memref<?xi8>
+ %c, %d = memref.distinct_objects %a, %b : memref<?xi8>, memref<?xi8>
+ memref.store %x, %c[%i] : memref<?xi8>
  return
}

// CHECK: @distinct_holds: proved
func.func @distinct_holds(%a: memref<i8>, %x: i8) {
  %b = memref.alloca() : memref<i8>
- memref.store %x, %a[] : memref<i8>
+ %c, %d = memref.distinct_objects %a, %b : memref<i8>, memref<i8>
+ memref.store %x, %c[] : memref<i8>
  return
}

// CHECK: @distinct_used: proved
func.func @distinct_used(%a: memref<i8>, %b: memref<i8>, %x: i8, %y: i8) -> i8 {
  %c, %d = memref.distinct_objects %a, %b : memref<i8>, memref<i8>
  memref.store %x, %c[] : memref<i8>
  memref.store %y, %d[] : memref<i8>
- %r = memref.load %c[] : memref<i8>
- return %r : i8
+ return %x : i8
}

// CHECK: @disjoint_added: refuted: {{.*}} not disjoint
func.func @disjoint_added(%i: index, %j: index) -> index {
- %r = affine.linearize_index [%i, %j] by (8) : index
+ %r = affine.linearize_index disjoint [%i, %j] by (8) : index
  return %r : index
}

// CHECK: @arithmetic_made_affine: refuted: {{.*}} overflows
func.func @arithmetic_made_affine(%i: index, %j: index) -> index {
- %r = arith.addi %i, %j : index
+ %r = affine.apply affine_map<(i, j) -> (i + j)>(%i, %j)
  return %r : index
}

// CHECK: @linearized_within_range: proved
func.func @linearized_within_range(%a: i16, %b: i16) -> index {
  %i = arith.index_cast %a : i16 to index
  %j = arith.index_cast %b : i16 to index
- %c8 = arith.constant 8 : index
- %p = arith.muli %i, %c8 : index
- %r = arith.addi %p, %j : index
+ %r = affine.linearize_index [%i, %j] by (8) : index
  return %r : index
}

// CHECK: @terms_reordered: proved
func.func @terms_reordered(%i: index, %j: index, %k: index) -> index {
- %r = affine.apply affine_map<(i, j, k) -> ((i + j) + k)>(%i, %j, %k)
+ %r = affine.apply affine_map<(i, j, k) -> ((i + j) + k)>(%k, %j, %i)
  return %r : index
}
