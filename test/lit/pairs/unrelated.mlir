// What else a function or its callees hold hides no fault, and makes none up.
// RUN: %verify_diff %s %t --allow-unregistered-dialect | FileCheck %s

// CHECK: @in_a_callee: refuted: the rewrite changes a value
func.func private @in_a_callee_callee(%x: i32, %y: i32) -> (i32, i32) {
  %u = emitc.add %y, %y : (i32, i32) -> i32
- %r = arith.addi %x, %x : i32
+ %r = arith.muli %x, %x : i32
  return %r, %u : i32, i32
}
func.func @in_a_callee(%x: i32, %y: i32) -> (i32, i32) {
  %r:2 = call @in_a_callee_callee(%x, %y) : (i32, i32) -> (i32, i32)
  return %r#0, %r#1 : i32, i32
}

// CHECK: @beside_a_callee: refuted: the rewrite changes a value
func.func private @beside_a_callee_callee(%y: i32) -> i32 {
  %u = emitc.add %y, %y : (i32, i32) -> i32
  return %u : i32
}
func.func @beside_a_callee(%x: i32, %y: i32) -> (i32, i32) {
  %u = call @beside_a_callee_callee(%y) : (i32) -> i32
- %r = arith.addi %x, %x : i32
+ %r = arith.muli %x, %x : i32
  return %r, %u : i32, i32
}

// CHECK: @in_the_long_loop_of_a_callee: refuted: the rewrite changes a value
func.func private @in_the_long_loop_of_a_callee_callee(%A: memref<256x256xf32>, %B: memref<256x256xf32>, %C: memref<256x256xf32>) {
  affine.for %i = 0 to 256 { affine.for %j = 0 to 256 {
-  affine.for %k = 0 to 256 {
+  affine.for %k = 0 to 255 {
   %a = affine.load %A[%i, %k] : memref<256x256xf32>
   %b = affine.load %B[%k, %j] : memref<256x256xf32>
   %c = affine.load %C[%i, %j] : memref<256x256xf32>
   %p = arith.mulf %a, %b : f32
   %s = arith.addf %c, %p : f32
   affine.store %s, %C[%i, %j] : memref<256x256xf32>
  }}}
  return
}
func.func @in_the_long_loop_of_a_callee(%A: memref<256x256xf32>, %B: memref<256x256xf32>, %C: memref<256x256xf32>) {
  call @in_the_long_loop_of_a_callee_callee(%A, %B, %C) : (memref<256x256xf32>, memref<256x256xf32>, memref<256x256xf32>) -> ()
  return
}

// CHECK: @beside_forall: refuted: the rewrite changes a value
func.func @beside_forall(%x: i32, %A: tensor<1024x1024xf32>) -> (i32, tensor<1024x1024xf32>) {
  %t = scf.forall (%i, %j) = (0, 0) to (1024, 1024) step (4, 4) shared_outs(%o = %A) -> tensor<1024x1024xf32> {
    %s = tensor.extract_slice %A[%i, %j] [4, 4] [1, 1] : tensor<1024x1024xf32> to tensor<4x4xf32>
    %m = linalg.matmul ins(%s, %s : tensor<4x4xf32>, tensor<4x4xf32>) outs(%s : tensor<4x4xf32>) -> tensor<4x4xf32>
    scf.forall.in_parallel { tensor.parallel_insert_slice %m into %o[%i, %j] [4, 4] [1, 1] : tensor<4x4xf32> into tensor<1024x1024xf32> }
  }
- %r = arith.addi %x, %x : i32
+ %r = arith.muli %x, %x : i32
  return %r, %t : i32, tensor<1024x1024xf32>
}

// CHECK: @beside_affine_parallel: refuted: the rewrite changes a value
func.func @beside_affine_parallel(%x: i32, %A: memref<1024x1024xf32>) -> i32 {
  affine.parallel (%i, %j) = (0, 0) to (1024, 1024) {
    %a = affine.load %A[%i, %j] : memref<1024x1024xf32>
    %s = arith.addf %a, %a : f32
    affine.store %s, %A[%i, %j] : memref<1024x1024xf32>
  }
- %r = arith.addi %x, %x : i32
+ %r = arith.muli %x, %x : i32
  return %r : i32
}

// CHECK: @beside_a_late_race: unsupported
func.func @beside_a_late_race(%x: i32, %A: memref<6001xf32>) -> i32 {
  affine.parallel (%i) = (0) to (6000) {
    %a = affine.load %A[5999] : memref<6001xf32>
    affine.store %a, %A[%i] : memref<6001xf32>
  }
- %r = arith.addi %x, %x : i32
+ %r = arith.muli %x, %x : i32
  return %r : i32
}

// CHECK: @beside_an_unregistered_op: refuted: the rewrite changes memory
func.func @beside_an_unregistered_op(%x: i32, %y: i32, %m: memref<i32>) -> i32 {
  %u = "my.op"(%y) : (i32) -> i32
- %r = arith.addi %x, %x : i32
+ %r = arith.muli %x, %x : i32
  memref.store %r, %m[] : memref<i32>
  return %u : i32
}

// CHECK: @beside_a_memref_of_memrefs: refuted: the rewrite changes a value
func.func @beside_a_memref_of_memrefs(%x: i32, %A: memref<memref<f32>>) -> (i32, memref<f32>) {
  %t = memref.load %A[] : memref<memref<f32>>
- %r = arith.addi %x, %x : i32
+ %r = arith.muli %x, %x : i32
  return %r, %t : i32, memref<f32>
}

// CHECK: @beside_a_tiled_layout: refuted: the rewrite changes a value
func.func @beside_a_tiled_layout(%x: i32, %A: memref<8xf32, affine_map<(d) -> (d floordiv 4, d mod 4)>>) -> (i32, f32) {
  %t = affine.load %A[1] : memref<8xf32, affine_map<(d) -> (d floordiv 4, d mod 4)>>
- %r = arith.addi %x, %x : i32
+ %r = arith.muli %x, %x : i32
  return %r, %t : i32, f32
}

// CHECK: @beside_a_branch_on_a_free_value: refuted: the rewrite changes a value
func.func @beside_a_branch_on_a_free_value(%a: f32, %b: f32, %m: memref<i32>, %x: i32) -> i32 {
  %p = math.exp %a fastmath<afn> : f32
  %c = arith.cmpf olt, %p, %b : f32
  scf.if %c { memref.store %x, %m[] : memref<i32> }
- %r = arith.addi %x, %x : i32
+ %r = arith.muli %x, %x : i32
  return %r : i32
}

// CHECK: @store_ahead_of_its_assertion: refuted: the rewrite adds undefined
func.func @store_ahead_of_its_assertion(%m: memref<4xi32>, %i: index, %v: i32, %y: i32) -> i32 {
  %u = emitc.add %y, %y : (i32, i32) -> i32
  %c4 = arith.constant 4 : index
  %ok = arith.cmpi ult, %i, %c4 : index
- cf.assert %ok, "out of bounds"
  memref.store %v, %m[%i] : memref<4xi32>
+ cf.assert %ok, "out of bounds"
  return %u : i32
}
