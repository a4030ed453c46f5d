// Flags, constants, aggregates, and the same numbers in two dialects.
// RUN: %verify_diff %s %t | FileCheck %s

// CHECK: @flags_dropped: proved
llvm.func @flags_dropped(%a: i8, %b: i8) -> i16 {
- %0 = llvm.shl %a, %b overflow<nsw, nuw> : i8
- %1 = llvm.or disjoint %0, %b : i8
- %2 = llvm.sdiv exact %1, %a : i8
- %3 = llvm.zext nneg %2 : i8 to i16
+ %0 = llvm.shl %a, %b : i8
+ %1 = llvm.add %0, %b : i8
+ %2 = llvm.sdiv %1, %a : i8
+ %3 = llvm.sext %2 : i8 to i16
  llvm.return %3 : i16
}

// CHECK: @wrap_flag_added: refuted: the rewrite adds poison
llvm.func @wrap_flag_added(%a: i16) -> i8 {
- %r = llvm.trunc %a : i16 to i8
+ %r = llvm.trunc %a overflow<nuw> : i16 to i8
  llvm.return %r : i8
}

// CHECK: @exact_added: refuted: the rewrite adds poison
llvm.func @exact_added(%a: vector<2xi8>, %b: vector<2xi8>) -> vector<2xi8> {
- %r = llvm.lshr %a, %b : vector<2xi8>
+ %r = llvm.lshr exact %a, %b : vector<2xi8>
  llvm.return %r : vector<2xi8>
}

// CHECK: @fastmath_added: refuted: the rewrite adds poison
llvm.func @fastmath_added(%a: f32, %b: f32) -> f32 {
- %r = llvm.fadd %a, %b : f32
+ %r = llvm.fadd %a, %b {fastmathFlags = #llvm.fastmath<nnan>} : f32
  llvm.return %r : f32
}

// CHECK: @contracted: {{proved|tested}}
llvm.func @contracted(%a: f32, %b: f32, %c: f32) -> f32 {
- %p = llvm.fmul %a, %b {fastmathFlags = #llvm.fastmath<contract>} : f32
- %r = llvm.fadd %p, %c {fastmathFlags = #llvm.fastmath<contract>} : f32
+ %r = llvm.intr.fma(%a, %b, %c) : (f32, f32, f32) -> f32
  llvm.return %r : f32
}

// CHECK: @lowered: proved
func.func @lowered(%a: f32, %b: f32, %i: index) -> (i1, index) {
- %s = math.sin %a : f32
- %c = arith.cmpf ult, %s, %b fastmath<ninf> : f32
- %j = arith.addi %i, %i : index
+ %s = llvm.intr.sin(%a) : (f32) -> f32
+ %c = llvm.fcmp "ult" %s, %b {fastmathFlags = #llvm.fastmath<ninf>} : f32
+ %w = builtin.unrealized_conversion_cast %i : index to i64
+ %d = llvm.add %w, %w : i64
+ %j = builtin.unrealized_conversion_cast %d : i64 to index
  return %c, %j : i1, index
}

// CHECK: @narrow_attribute: proved
llvm.func @narrow_attribute() -> i32 {
- %r = llvm.mlir.constant(255 : i8) : i32
+ %r = llvm.mlir.constant(-1 : i32) : i32
  llvm.return %r : i32
}

// CHECK: @attribute_without_a_sign: proved
llvm.func @attribute_without_a_sign() -> i32 {
- %r = llvm.mlir.constant(true) : i32
+ %r = llvm.mlir.constant(1 : i32) : i32
  llvm.return %r : i32
}

// CHECK: @element_of_a_constant: proved
llvm.func @element_of_a_constant() -> i8 {
- %a = llvm.mlir.constant(dense<[1, 2, 3, 4]> : tensor<4xi8>) : !llvm.array<2 x array<2 x i8>>
- %r = llvm.extractvalue %a[1, 0] : !llvm.array<2 x array<2 x i8>>
+ %r = llvm.mlir.constant(3 : i8) : i8
  llvm.return %r : i8
}

// CHECK: @far_fields_differ: refuted: the rewrite changes a value
llvm.func @far_fields_differ(%a: !llvm.struct<(array<1 x i8>, i8, i8, i8, i8, i8, i8, i8, i8)>) -> i8 {
- %r = llvm.extractvalue %a[0, 0] : !llvm.struct<(array<1 x i8>, i8, i8, i8, i8, i8, i8, i8, i8)>
+ %r = llvm.extractvalue %a[8] : !llvm.struct<(array<1 x i8>, i8, i8, i8, i8, i8, i8, i8, i8)>
  llvm.return %r : i8
}

// CHECK: @lanes_through_an_integer: refuted: the rewrite adds poison
llvm.func @lanes_through_an_integer(%a: vector<2xi8>) -> vector<2xi8> {
- llvm.return %a : vector<2xi8>
+ %w = llvm.bitcast %a : vector<2xi8> to i16
+ %r = llvm.bitcast %w : i16 to vector<2xi8>
+ llvm.return %r : vector<2xi8>
}

// CHECK: @scalable_to_fixed: unsupported: {{.*}}llvm.bitcast
llvm.func @scalable_to_fixed(%a: vector<[1]xi16>) -> vector<[1]xi16> {
- %w = llvm.bitcast %a : vector<[1]xi16> to vector<2xi8>
- %r = llvm.bitcast %w : vector<2xi8> to vector<[1]xi16>
- llvm.return %r : vector<[1]xi16>
+ llvm.return %a : vector<[1]xi16>
}

// CHECK: @rejected_by_llvm: unsupported: {{.*}}llvm.trunc
llvm.func @rejected_by_llvm(%a: i8) -> i16 {
- %r = llvm.trunc %a : i8 to i16
+ %r = llvm.zext %a : i8 to i16
  llvm.return %r : i16
}
