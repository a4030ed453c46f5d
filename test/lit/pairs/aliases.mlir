// Ways to one piece of memory that are not plain to see.
// RUN: %verify_diff %s %t | FileCheck %s

// CHECK: @vectors_overlap_scalars: refuted: the rewrite changes a value
func.func @vectors_overlap_scalars(%a: memref<4xi32>, %b: memref<4xvector<2xi16>>, %x: i32, %y: vector<2xi16>) -> i32 {
  affine.store %x, %a[0] : memref<4xi32>
  affine.store %y, %b[0] : memref<4xvector<2xi16>>
- %r = affine.load %a[0] : memref<4xi32>
- return %r : i32
+ return %x : i32
}

// CHECK: @complex_numbers_overlap_scalars: refuted: the rewrite changes a value
func.func @complex_numbers_overlap_scalars(%a: memref<4xf32>, %b: memref<4xcomplex<f32>>, %x: f32, %y: complex<f32>) -> f32 {
  affine.store %x, %a[0] : memref<4xf32>
  affine.store %y, %b[0] : memref<4xcomplex<f32>>
- %r = affine.load %a[0] : memref<4xf32>
- return %r : f32
+ return %x : f32
}

// CHECK: @address_given_to_a_call: tested
func.func private @address_given_to_a_call_poke(index)
func.func @address_given_to_a_call(%x: i32) -> i32 {
  %a = memref.alloc() : memref<i32>
  %p = memref.extract_aligned_pointer_as_index %a : memref<i32> -> index
  memref.store %x, %a[] : memref<i32>
  call @address_given_to_a_call_poke(%p) : (index) -> ()
- %r = memref.load %a[] : memref<i32>
- return %r : i32
+ return %x : i32
}

// CHECK: @store_through_an_address: unsupported
func.func @store_through_an_address(%x: i32, %y: i32) -> i32 {
  %a = memref.alloc() : memref<i32>
  %p = memref.extract_aligned_pointer_as_index %a : memref<i32> -> index
  %i = arith.index_cast %p : index to i64
  %q = llvm.inttoptr %i : i64 to !llvm.ptr
  memref.store %x, %a[] : memref<i32>
  llvm.store %y, %q : i32, !llvm.ptr
- %r = memref.load %a[] : memref<i32>
- return %r : i32
+ return %x : i32
}

// CHECK: @descriptor_given_to_a_call: unsupported
func.func private @descriptor_given_to_a_call_poke(!llvm.struct<(ptr, ptr, i64)>)
func.func @descriptor_given_to_a_call(%x: i32) -> i32 {
  %a = memref.alloc() : memref<i32>
  %p = builtin.unrealized_conversion_cast %a : memref<i32> to !llvm.struct<(ptr, ptr, i64)>
  memref.store %x, %a[] : memref<i32>
  call @descriptor_given_to_a_call_poke(%p) : (!llvm.struct<(ptr, ptr, i64)>) -> ()
- %r = memref.load %a[] : memref<i32>
- return %r : i32
+ return %x : i32
}

// CHECK: @view_by_an_unknown_op: unsupported
func.func @view_by_an_unknown_op(%a: memref<i32>, %x: i32, %y: f32) -> i32 {
  %p = builtin.unrealized_conversion_cast %a : memref<i32> to memref<f32>
  memref.store %x, %a[] : memref<i32>
  memref.store %y, %p[] : memref<f32>
- %r = memref.load %a[] : memref<i32>
- return %r : i32
+ return %x : i32
}

// CHECK: @noalias_added_to_a_callee: refuted (disputed)
-func.func private @noalias_added_to_a_callee_callee(%a: memref<i32>, %b: memref<i32>, %x: i32) -> i32 {
+func.func private @noalias_added_to_a_callee_callee(%a: memref<i32> {llvm.noalias}, %b: memref<i32>, %x: i32) -> i32 {
  memref.store %x, %a[] : memref<i32>
  %r = memref.load %b[] : memref<i32>
  return %r : i32
}
func.func @noalias_added_to_a_callee(%a: memref<i32>, %x: i32) -> i32 {
  %r = call @noalias_added_to_a_callee_callee(%a, %a, %x) : (memref<i32>, memref<i32>, i32) -> i32
  return %r : i32
}

// CHECK: @noalias_kept_from_a_call: tested
func.func private @noalias_kept_from_a_call_poke()
func.func @noalias_kept_from_a_call(%a: memref<4xi32> {llvm.noalias}, %x: i32) -> i32 {
  affine.store %x, %a[0] : memref<4xi32>
  call @noalias_kept_from_a_call_poke() : () -> ()
- %r = affine.load %a[0] : memref<4xi32>
- return %r : i32
+ return %x : i32
}

// CHECK: @clone_on_the_stack: refuted: {{.*}} on the stack
func.func @clone_on_the_stack(%m: memref<2xi32>) -> memref<2xi32> {
- %a = bufferization.clone %m : memref<2xi32> to memref<2xi32>
+ %a = memref.alloca() : memref<2xi32>
+ memref.copy %m, %a : memref<2xi32> to memref<2xi32>
  return %a : memref<2xi32>
}

// CHECK: @global_made_constant: refuted: {{.*}} was writable and is constant
-memref.global @global_made_constant_global : memref<i32> = dense<1>
+memref.global constant @global_made_constant_global : memref<i32> = dense<1>
func.func @global_made_constant() -> memref<i32> {
  %a = memref.get_global @global_made_constant_global : memref<i32>
  return %a : memref<i32>
}
