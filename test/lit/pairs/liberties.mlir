// What a rewrite may regroup, and what it may not newly claim.
// RUN: %verify_diff %s %t | FileCheck %s

// CHECK: @contraction_fused: tested
func.func @contraction_fused(%a: vector<1x1xf16>, %b: vector<1x1xf16>, %acc: vector<1x1xf16>) -> vector<1x1xf16> {
- %r = vector.contract {indexing_maps = [affine_map<(i, j, k) -> (k, i)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %a, %b, %acc : vector<1x1xf16>, vector<1x1xf16> into vector<1x1xf16>
+ %r = vector.fma %a, %b, %acc : vector<1x1xf16>
  return %r : vector<1x1xf16>
}

// CHECK: @contraction_fused_wrongly: refuted: the rewrite changes a value
func.func @contraction_fused_wrongly(%a: vector<1x1xf16>, %b: vector<1x1xf16>, %acc: vector<1x1xf16>) -> vector<1x1xf16> {
- %r = vector.contract {indexing_maps = [affine_map<(i, j, k) -> (k, i)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %a, %b, %acc : vector<1x1xf16>, vector<1x1xf16> into vector<1x1xf16>
+ %r = vector.fma %a, %acc, %b : vector<1x1xf16>
  return %r : vector<1x1xf16>
}

// CHECK: @reduction_regrouped: tested
func.func @reduction_regrouped(%v: vector<2xi32>, %init: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
- %r = scf.parallel (%i) = (%c0) to (%c2) step (%c1) init (%init) -> i32 {
-   %e = vector.extract %v[%i] : i32 from vector<2xi32>
-   scf.reduce(%e : i32) { ^bb0(%a: i32, %b: i32):
-     %s = arith.subi %a, %b : i32
-     scf.reduce.return %s : i32 }
- }
+ %x = vector.extract %v[0] : i32 from vector<2xi32>
+ %y = vector.extract %v[1] : i32 from vector<2xi32>
+ %d = arith.subi %x, %y : i32
+ %r = arith.subi %init, %d : i32
  return %r : i32
}

// CHECK: @range_of_a_result: unsupported: llvm.range
-func.func @range_of_a_result(%x: i32) -> i32 {
+func.func @range_of_a_result(%x: i32) -> (i32 {llvm.range = #llvm.constant_range<i32, 0, 4>}) {
  return %x : i32
}

// CHECK: @stored_product_overflows: refuted: the rewrite adds undefined
func.func @stored_product_overflows(%i: index, %m: memref<index>) {
  %c8 = arith.constant 8 : index
- %r = arith.muli %i, %c8 : index
+ %r = affine.apply affine_map<(d) -> (d * 8)>(%i)
  memref.store %r, %m[] : memref<index>
  return
}

// CHECK: @reduction_made_parallel: refuted (disputed)
func.func @reduction_made_parallel(%t: memref<4xi32>, %o: memref<i32>) {
- linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]}
+ linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["parallel"]}
   ins(%t : memref<4xi32>) outs(%o : memref<i32>) { ^bb0(%a: i32, %b: i32):
    %s = arith.addi %a, %b : i32
    linalg.yield %s : i32 }
  return
}
