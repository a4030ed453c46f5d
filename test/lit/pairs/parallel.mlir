// Races are undefined, and the order of a reduction is free.
// RUN: %verify_diff %s %t | FileCheck %s

// CHECK: @neighbours_race: refuted: {{.*}} race
func.func @neighbours_race(%m: memref<5xi8>) {
- affine.for %i = 0 to 4 {
+ affine.parallel (%i) = (0) to (4) {
    %e = affine.load %m[%i + 1] : memref<5xi8>
    affine.store %e, %m[%i] : memref<5xi8>
  }
  return
}

// CHECK: @no_race: proved
func.func @no_race(%m: memref<4xi8>) {
- affine.for %i = 0 to 4 {
+ affine.parallel (%i) = (0) to (4) {
    %e = affine.load %m[%i] : memref<4xi8>
    %d = arith.addi %e, %e : i8
    affine.store %d, %m[%i] : memref<4xi8>
  }
  return
}

// CHECK: @tiles_race: refuted: {{.*}} race
func.func @tiles_race(%m: memref<64xi8>, %x: i8) {
- affine.for %i = 0 to 32 step 16 {
+ scf.forall (%i) = (0) to (32) step (16) {
    %s = memref.subview %m[%i] [17] [1] : memref<64xi8> to memref<17xi8, strided<[1], offset: ?>>
    linalg.fill ins(%x : i8) outs(%s : memref<17xi8, strided<[1], offset: ?>>)
  }
  return
}

// CHECK: @scratch_hoisted: refuted: {{.*}} race
func.func @scratch_hoisted(%m: memref<?xi8>, %n: index, %x: i8) {
+ %t = memref.alloca() : memref<i8>
  scf.forall (%i) in (%n) {
-   %t = memref.alloca() : memref<i8>
    memref.store %x, %t[] : memref<i8>
    %e = memref.load %t[] : memref<i8>
    memref.store %e, %m[%i] : memref<?xi8>
  }
  return
}

// CHECK: @atomics_commute: proved
func.func @atomics_commute(%m: memref<i32>, %t: tensor<3xi32>) {
- affine.for %i = 0 to 3 {
+ scf.forall (%i) in (3) {
    %e = tensor.extract %t[%i] : tensor<3xi32>
    %o = memref.atomic_rmw addi %e, %m[] : (i32, memref<i32>) -> i32
  }
  return
}

// CHECK: @atomic_made_plain: refuted: {{.*}} race
func.func @atomic_made_plain(%m: memref<i32>, %x: i32) {
  scf.forall (%i) in (2) {
-   %o = memref.atomic_rmw assign %x, %m[] : (i32, memref<i32>) -> i32
+   memref.store %x, %m[] : memref<i32>
  }
  return
}

// CHECK: @output_made_parallel: refuted:
// CHECK: free to choose the order of a parallel loop
func.func @output_made_parallel() {
- affine.for %i = 0 to 3 {
+ scf.forall (%i) in (3) {
    vector.print %i : index
  }
  return
}

// CHECK: @output_in_another_order: tested
func.func @output_in_another_order() {
- scf.forall (%i, %j) in (2, 2) {
+ scf.forall (%j, %i) in (2, 2) {
    %k = affine.linearize_index [%i, %j] by (2, 2) : index
    vector.print %k : index
  }
  return
}

// CHECK: @float_sum_made_parallel: refuted: the rewrite changes a value
func.func @float_sum_made_parallel(%t: tensor<3xf32>) -> f32 {
  %zero = arith.constant 0.0 : f32
- %r = affine.for %i = 0 to 3 iter_args(%s = %zero) -> f32 {
+ %r = affine.parallel (%i) = (0) to (3) reduce ("addf") -> f32 {
    %e = tensor.extract %t[%i] : tensor<3xf32>
-   %n = arith.addf %s, %e : f32
-   affine.yield %n : f32
+   affine.yield %e : f32
  }
  return %r : f32
}

// CHECK: @float_sum_made_sequential: proved
func.func @float_sum_made_sequential(%t: tensor<3xf32>) -> f32 {
  %zero = arith.constant 0.0 : f32
+ %r = affine.for %i = 0 to 3 iter_args(%s = %zero) -> f32 {
- %r = affine.parallel (%i) = (0) to (3) reduce ("addf") -> f32 {
    %e = tensor.extract %t[%i] : tensor<3xf32>
+   %n = arith.addf %s, %e : f32
+   affine.yield %n : f32
-   affine.yield %e : f32
  }
  return %r : f32
}

// CHECK: @sum_as_a_tree: tested
func.func @sum_as_a_tree(%v: vector<4xf16>) -> f16 {
- %r = vector.reduction <add>, %v : vector<4xf16> into f16
+ %e:4 = vector.to_elements %v : vector<4xf16>
+ %s = arith.addf %e#0, %e#2 : f16
+ %t = arith.addf %e#1, %e#3 : f16
+ %r = arith.addf %s, %t : f16
  return %r : f16
}

// CHECK: @product_as_a_tree: tested
func.func @product_as_a_tree(%v: vector<4xf16>) -> f16 {
- %r = vector.reduction <mul>, %v : vector<4xf16> into f16
+ %e:4 = vector.to_elements %v : vector<4xf16>
+ %s = arith.mulf %e#0, %e#2 : f16
+ %t = arith.mulf %e#1, %e#3 : f16
+ %r = arith.mulf %s, %t : f16
  return %r : f16
}

// CHECK: @loops_interchanged: tested
func.func @loops_interchanged(%t: tensor<3x3xf32>, %o: tensor<f32>) -> tensor<f32> {
  %r = linalg.generic {iterator_types = ["reduction", "reduction"],
-     indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> ()>]}
+     indexing_maps = [affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> ()>]}
      ins(%t : tensor<3x3xf32>) outs(%o : tensor<f32>) {
  ^bb0(%e: f32, %s: f32):
    %n = arith.addf %s, %e : f32
    linalg.yield %n : f32
  } -> tensor<f32>
  return %r : tensor<f32>
}

// CHECK: @keeps_any_of_many: tested
func.func @keeps_any_of_many(%t: tensor<9xi8>, %o: tensor<i8>) -> tensor<i8> {
- %r = linalg.reduce ins(%t : tensor<9xi8>) outs(%o : tensor<i8>) dimensions = [0] (%e: i8, %s: i8) {
-   linalg.yield %e : i8
- }
+ %c4 = arith.constant 4 : index
+ %e = tensor.extract %t[%c4] : tensor<9xi8>
+ %r = tensor.from_elements %e : tensor<i8>
  return %r : tensor<i8>
}

// CHECK: @inexact_term_lost: refuted: the rewrite changes a value
func.func @inexact_term_lost(%v: vector<4xf32>, %acc: f32) -> f32 {
  %e = math.exp %v : vector<4xf32>
  %s = math.sin %e : vector<4xf32>
- %r = vector.reduction <add>, %s, %acc : vector<4xf32> into f32
+ %r = vector.reduction <add>, %s : vector<4xf32> into f32
  return %r : f32
}

// CHECK: @beside_a_reordered_sum: refuted: the rewrite changes a value: result 1
func.func @beside_a_reordered_sum(%v: vector<4xf32>, %x: i8, %y: i8) -> (f32, i8) {
- %w = vector.shuffle %v, %v [0, 1, 2, 3] : vector<4xf32>, vector<4xf32>
+ %w = vector.shuffle %v, %v [1, 3, 0, 2] : vector<4xf32>, vector<4xf32>
  %s = math.sin %w : vector<4xf32>
  %r = vector.reduction <add>, %s : vector<4xf32> into f32
- return %r, %x : f32, i8
+ return %r, %y : f32, i8
}

// CHECK: @any_thread_may_win: tested
func.func @any_thread_may_win(%t: tensor<3xi8>, %init: tensor<1xi8>) -> tensor<1xi8> {
- %r = scf.forall (%i) in (3) shared_outs(%o = %init) -> tensor<1xi8> {
-   %s = tensor.extract_slice %t[%i] [1] [1] : tensor<3xi8> to tensor<1xi8>
-   scf.forall.in_parallel {
-     tensor.parallel_insert_slice %s into %o[0] [1] [1] : tensor<1xi8> into tensor<1xi8>
-   }
- }
+ %r = tensor.extract_slice %t[1] [1] [1] : tensor<3xi8> to tensor<1xi8>
  return %r : tensor<1xi8>
}

// CHECK: @race_beyond_the_unrolled_trips: refuted: {{.*}} race
func.func @race_beyond_the_unrolled_trips(%a: memref<?xi32>, %n: index) {
- affine.for %i = 0 to %n {
+ affine.parallel (%i) = (0) to (symbol(%n)) {
    %e = affine.load %a[%i + 16] : memref<?xi32>
    affine.store %e, %a[%i] : memref<?xi32> }
  return
}
