// Globals, returned buffers, overlapping arguments and pointers that are kept.
// RUN: %verify_diff %s %t | FileCheck %s

func.func private @keep(memref<2xi32>)
func.func private @poke()
func.func private @get(memref<2xi32>) -> memref<2xi32>

-memref.global "private" @table : memref<2xi32> = dense<[1, 2]>
+memref.global "private" @table : memref<2xi32> = dense<[1, 3]>
// CHECK: @initializer_changed: refuted: {{.*}} initial value of @table, element [1]
func.func @initializer_changed() -> memref<2xi32> {
  %g = memref.get_global @table : memref<2xi32>
  return %g : memref<2xi32>
}

-memref.global "private" @lost : memref<i8> = dense<1>
+memref.global "private" @lost : memref<i8> = uninitialized
// CHECK: @initializer_lost: refuted: {{.*}} was 1 and is poison
func.func @initializer_lost() -> i8 {
  %g = memref.get_global @lost : memref<i8>
  %r = memref.load %g[] : memref<i8>
  return %r : i8
}

-memref.global "private" @given : memref<i8> = uninitialized
+memref.global "private" @given : memref<i8> = dense<1>
// CHECK: @initializer_given: proved
func.func @initializer_given() -> i8 {
  %g = memref.get_global @given : memref<i8>
  %r = memref.load %g[] : memref<i8>
  return %r : i8
}

-memref.global "private" constant @fixed : memref<i8> = dense<1>
+memref.global "private" constant @fixed : memref<i8> = dense<2>
// CHECK: @constant_changed: refuted: the rewrite changes a value
func.func @constant_changed() -> memref<i8> {
  %g = memref.get_global @fixed : memref<i8>
  return %g : memref<i8>
}

memref.global "private" constant @a : memref<i8> = dense<5>
memref.global "private" constant @b : memref<i8> = dense<5>
// CHECK: @both_constants_leave: refuted: {{.*}} apart from result 0
func.func @both_constants_leave() -> (memref<i8>, memref<i8>) {
  %a = memref.get_global @a : memref<i8>
- %b = memref.get_global @b : memref<i8>
+ %b = memref.get_global @a : memref<i8>
  return %a, %b : memref<i8>, memref<i8>
}

// CHECK: @addresses_compared: refuted: the rewrite changes a value
func.func @addresses_compared() -> i1 {
  %a = memref.get_global @a : memref<i8>
- %b = memref.get_global @b : memref<i8>
+ %b = memref.get_global @a : memref<i8>
  %p = memref.extract_aligned_pointer_as_index %a : memref<i8> -> index
  %q = memref.extract_aligned_pointer_as_index %b : memref<i8> -> index
  %r = arith.cmpi eq, %p, %q : index
  return %r : i1
}

// CHECK: @allocation_made_constant: refuted: {{.*}} memory of its own
func.func @allocation_made_constant() -> memref<i8> {
- %v = arith.constant 5 : i8
- %m = memref.alloc() : memref<i8>
- memref.store %v, %m[] : memref<i8>
+ %m = memref.get_global @a : memref<i8>
  return %m : memref<i8>
}

// CHECK: @results_merged: refuted: {{.*}} is in one buffer with result 0
func.func @results_merged() -> (memref<i8>, memref<i8>) {
  %a = memref.alloc() : memref<i8>
- %b = memref.alloc() : memref<i8>
- return %a, %b : memref<i8>, memref<i8>
+ return %a, %a : memref<i8>, memref<i8>
}

// CHECK: @results_split: refuted: {{.*}} is apart from result 0
func.func @results_split() -> (memref<i8>, memref<i8>) {
  %a = memref.alloc() : memref<i8>
- return %a, %a : memref<i8>, memref<i8>
+ %b = memref.alloc() : memref<i8>
+ return %a, %b : memref<i8>, memref<i8>
}

// CHECK: @results_reordered: proved
func.func @results_reordered() -> (memref<i8>, memref<i8>) {
- %a = memref.alloc() : memref<i8>
  %b = memref.alloc() : memref<i8>
+ %a = memref.alloc() : memref<i8>
  return %a, %b : memref<i8>, memref<i8>
}

// CHECK: @clone_elided: proved
func.func @clone_elided(%a: memref<4xi8>) -> memref<4xi8> {
- %c = bufferization.clone %a : memref<4xi8> to memref<4xi8>
- return %c : memref<4xi8>
+ return %a : memref<4xi8>
}

// CHECK: @view_freed: refuted: {{.*}} a view of an allocation is freed
func.func @view_freed() {
  %m = memref.alloc() : memref<8xi8>
- memref.dealloc %m : memref<8xi8>
+ %s = memref.subview %m[0] [4] [1] : memref<8xi8> to memref<4xi8, strided<[1]>>
+ memref.dealloc %s : memref<4xi8, strided<[1]>>
  return
}

// CHECK: @base_freed: proved
func.func @base_freed() {
  %m = memref.alloc() : memref<8xi8>
- memref.dealloc %m : memref<8xi8>
+ %s = memref.subview %m[2] [4] [1] : memref<8xi8> to memref<4xi8, strided<[1], offset: 2>>
+ %b:4 = memref.extract_strided_metadata %s : memref<4xi8, strided<[1], offset: 2>> -> memref<i8>, index, index, index
+ memref.dealloc %b#0 : memref<i8>
  return
}

// CHECK: @overlap_across_types: refuted: the rewrite changes a value
// CHECK: same memory as %arg0
func.func @overlap_across_types(%a: memref<2xi32>, %b: memref<2xf32>, %x: i32, %y: f32) -> i32 {
  %c0 = arith.constant 0 : index
  memref.store %x, %a[%c0] : memref<2xi32>
  memref.store %y, %b[%c0] : memref<2xf32>
- %r = memref.load %a[%c0] : memref<2xi32>
- return %r : i32
+ return %x : i32
}

// CHECK: @byte_within_a_word: refuted:
func.func @byte_within_a_word(%a: memref<i64>, %b: memref<i8>, %x: i64, %y: i8) {
+ memref.store %y, %b[] : memref<i8>
  memref.store %x, %a[] : memref<i64>
- memref.store %y, %b[] : memref<i8>
  return
}

// CHECK: @forwarded_across_types: proved
func.func @forwarded_across_types(%a: memref<?xi32>, %b: memref<?xf32>, %i: index, %x: i32, %y: f32) -> i32 {
  memref.store %y, %b[%i] : memref<?xf32>
  memref.store %x, %a[%i] : memref<?xi32>
- %r = memref.load %a[%i] : memref<?xi32>
- return %r : i32
+ return %x : i32
}

// CHECK: @other_memory_space: proved
func.func @other_memory_space(%a: memref<i32>, %b: memref<i8, 1>, %x: i32, %y: i8) {
+ memref.store %y, %b[] : memref<i8, 1>
  memref.store %x, %a[] : memref<i32>
- memref.store %y, %b[] : memref<i8, 1>
  return
}

// CHECK: @overlap_backwards: refuted:
// CHECK: 1 element earlier
func.func @overlap_backwards(%a: memref<2xi8>, %b: memref<2xi8>, %x: i8) -> i8 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
+ %r = memref.load %a[%c0] : memref<2xi8>
  memref.store %x, %b[%c1] : memref<2xi8>
- %r = memref.load %a[%c0] : memref<2xi8>
  return %r : i8
}

// CHECK: @loop_made_copy: refuted (disputed): {{.*}} overlap
func.func @loop_made_copy(%a: memref<4xi8>, %b: memref<4xi8>) {
- affine.for %i = 0 to 4 {
-   %e = affine.load %a[%i] : memref<4xi8>
-   affine.store %e, %b[%i] : memref<4xi8>
- }
+ memref.copy %a, %b : memref<4xi8> to memref<4xi8>
  return
}

// CHECK: @noalias: proved
func.func @noalias(%a: memref<i8> {llvm.noalias}, %b: memref<i8>, %x: i8, %y: i8) -> i8 {
  memref.store %x, %a[] : memref<i8>
  memref.store %y, %b[] : memref<i8>
- %r = memref.load %a[] : memref<i8>
- return %r : i8
+ return %x : i8
}

// CHECK: @kept_and_read: refuted: {{.*}} the memory that was operand 0 of the call of @keep
func.func @kept_and_read(%x: i32) {
  %c0 = arith.constant 0 : index
  %m = memref.alloca() : memref<2xi32>
  call @keep(%m) : (memref<2xi32>) -> ()
- memref.store %x, %m[%c0] : memref<2xi32>
  call @poke() : () -> ()
  return
}

// CHECK: @kept_and_freed_early: refuted (disputed): {{.*}} was allocated and is freed
func.func @kept_and_freed_early() {
  %m = memref.alloc() : memref<2xi32>
  call @keep(%m) : (memref<2xi32>) -> ()
+ memref.dealloc %m : memref<2xi32>
  call @poke() : () -> ()
- memref.dealloc %m : memref<2xi32>
  return
}

// CHECK: @leak_mended: proved
func.func @leak_mended() {
  %m = memref.alloc() : memref<2xi32>
  call @keep(%m) : (memref<2xi32>) -> ()
+ memref.dealloc %m : memref<2xi32>
  return
}

// CHECK: @never_shown: proved
func.func @never_shown(%x: i32) -> i32 {
  %m = memref.alloc() : memref<i32>
  memref.store %x, %m[] : memref<i32>
  call @poke() : () -> ()
- %r = memref.load %m[] : memref<i32>
- return %r : i32
+ return %x : i32
}

// CHECK: @result_aliases_operand: refuted: the rewrite changes a value
func.func @result_aliases_operand(%x: i32, %y: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %m = memref.alloc() : memref<2xi32>
  %n = call @get(%m) : (memref<2xi32>) -> memref<2xi32>
  memref.store %x, %m[%c0] : memref<2xi32>
  memref.store %y, %n[%c0] : memref<2xi32>
- %r = memref.load %m[%c0] : memref<2xi32>
- return %r : i32
+ return %x : i32
}

// CHECK: @store_sunk_past_output: proved
func.func @store_sunk_past_output(%m: memref<i32>, %x: i32) {
+ vector.print %x : i32
  memref.store %x, %m[] : memref<i32>
- vector.print %x : i32
  return
}

func.func private @fill(memref<2x2xi8, strided<[?, 1], offset: ?>>)
!any = memref<2x2xi8, strided<[?, 1], offset: ?>>
// CHECK: @shown_buffer_shrunk: proved
func.func @shown_buffer_shrunk(%i: index, %j: index) -> i8 {
- %m = memref.alloc() : memref<4x8xi8>
- %s = memref.subview %m[1, 1] [2, 2] [1, 1] : memref<4x8xi8> to memref<2x2xi8, strided<[8, 1], offset: 9>>
- %v = memref.cast %s : memref<2x2xi8, strided<[8, 1], offset: 9>> to !any
+ %m = memref.alloc() : memref<2x2xi8>
+ %v = memref.cast %m : memref<2x2xi8> to !any
  call @fill(%v) : (!any) -> ()
  %r = memref.load %v[%i, %j] : !any
  return %r : i8
}
