// A free choice frees what depends on it, and nothing else.
// REQUIRES: mlir-22.1.8
// RUN: %verify_diff %s %t | FileCheck %s

// CHECK: @lone_contract: refuted: the rewrite changes a value
func.func @lone_contract(%a: f32, %b: f32) -> f32 {
- %r = arith.addf %a, %b fastmath<contract> : f32
+ %r = arith.constant 42.0 : f32
  return %r : f32
}

// CHECK: @lone_reassoc: refuted: the rewrite changes a value
func.func @lone_reassoc(%a: f32, %b: f32) -> f32 {
- %r = arith.addf %a, %b fastmath<fast> : f32
+ %r = arith.subf %a, %b fastmath<fast> : f32
  return %r : f32
}

// CHECK: @neither_fused_nor_not: refuted: the rewrite changes a value
func.func @neither_fused_nor_not(%a: f32, %b: f32, %c: f32) -> f32 {
  %m = arith.mulf %a, %b fastmath<contract> : f32
- %r = arith.addf %m, %c fastmath<contract> : f32
+ %r = math.fma %a, %c, %b : f32
  return %r : f32
}

// CHECK: @fused: proved
func.func @fused(%a: f32, %b: f32, %c: f32) -> f32 {
- %m = arith.mulf %a, %b fastmath<contract> : f32
- %r = arith.addf %m, %c fastmath<contract> : f32
+ %r = math.fma %a, %b, %c : f32
  return %r : f32
}

// CHECK: @fused_without_leave: refuted: the rewrite changes a value
func.func @fused_without_leave(%a: f32, %b: f32, %c: f32) -> f32 {
- %m = arith.mulf %a, %b : f32
- %r = arith.addf %m, %c fastmath<contract> : f32
+ %r = math.fma %a, %b, %c : f32
  return %r : f32
}

// CHECK: @rounding_skipped: proved
func.func @rounding_skipped(%x: f32) -> f32 {
- %t = arith.truncf %x fastmath<contract> : f32 to f16
- %r = arith.extf %t fastmath<contract> : f16 to f32
- return %r : f32
+ return %x : f32
}

// CHECK: @regrouped: tested
func.func @regrouped(%a: f32, %b: f32, %c: f32, %d: f32) -> f32 {
- %s = arith.addf %a, %b fastmath<reassoc> : f32
- %t = arith.addf %s, %c fastmath<reassoc> : f32
- %r = arith.addf %t, %d fastmath<reassoc> : f32
+ %s = arith.addf %a, %d : f32
+ %t = arith.addf %b, %c : f32
+ %r = arith.addf %s, %t : f32
  return %r : f32
}

// CHECK: @fused_past_a_fold: tested
func.func @fused_past_a_fold(%a: f32, %b: f32, %c: f32) -> f32 {
- %m = arith.mulf %a, %b fastmath<contract> : f32
- %n = arith.maximumf %m, %m : f32
- %r = arith.addf %n, %c fastmath<contract> : f32
+ %r = math.fma %a, %b, %c : f32
  return %r : f32
}

// CHECK: @reciprocal: proved
func.func @reciprocal(%a: f32) -> f32 {
- %k = arith.constant 3.0 : f32
- %r = arith.divf %a, %k fastmath<arcp> : f32
+ %k = arith.constant 0x3EAAAAAB : f32
+ %r = arith.mulf %a, %k : f32
  return %r : f32
}

// CHECK: @zero_added: proved
func.func @zero_added(%x: f32) -> f32 {
- %z = arith.constant 0.0 : f32
- %r = arith.addf %x, %z fastmath<nsz> : f32
- return %r : f32
+ return %x : f32
}

// CHECK: @a_zero_is_no_one: refuted: the rewrite changes a value
func.func @a_zero_is_no_one(%x: f32) -> f32 {
- %r = arith.subf %x, %x fastmath<nsz,nnan> : f32
+ %r = arith.constant 1.0 : f32
  return %r : f32
}

// CHECK: @flags_dropped: proved
func.func @flags_dropped(%a: f32, %b: f32, %c: f32) -> f32 {
- %m = arith.mulf %a, %b fastmath<fast> : f32
- %r = arith.addf %m, %c fastmath<fast> : f32
+ %m = arith.mulf %b, %a fastmath<contract> : f32
+ %r = arith.addf %c, %m fastmath<contract> : f32
  return %r : f32
}

// CHECK: @contract_added: refuted: the rewrite changes a value
// CHECK: free to choose a result under fastmath
func.func @contract_added(%a: tensor<?xf64>, %b: tensor<?xf64>) -> tensor<?xf64> {
- %m = arith.mulf %a, %b : tensor<?xf64>
- %r = arith.subf %a, %m : tensor<?xf64>
+ %m = arith.mulf %a, %b fastmath<contract> : tensor<?xf64>
+ %r = arith.subf %a, %m fastmath<contract> : tensor<?xf64>
  return %r : tensor<?xf64>
}

// CHECK: @afn_added: refuted: the rewrite changes a value
func.func @afn_added(%a: f32) -> f32 {
- %r = math.sqrt %a : f32
+ %r = math.sqrt %a fastmath<afn> : f32
  return %r : f32
}

// CHECK: @reassoc_added_to_a_reduction: tested
func.func @reassoc_added_to_a_reduction(%v: vector<4xf32>) -> f32 {
- %r = vector.reduction <add>, %v : vector<4xf32> into f32
+ %r = vector.reduction <add>, %v fastmath<reassoc> : vector<4xf32> into f32
  return %r : f32
}

// CHECK: @added_to_a_lone_op: tested: what depends on a result under fastmath
func.func @added_to_a_lone_op(%a: f16, %b: f16) -> f16 {
- %r = arith.addf %a, %b : f16
+ %r = arith.addf %a, %b fastmath<contract> : f16
  return %r : f16
}

// CHECK: @merged_with_a_flagged_twin: refuted: the rewrite changes a value: result 1
func.func @merged_with_a_flagged_twin(%a: f32, %b: f32) -> (f32, f32) {
  %p = arith.divf %a, %b fastmath<arcp> : f32
- %q = arith.divf %a, %b : f32
- return %p, %q : f32, f32
+ return %p, %p : f32, f32
}

// CHECK: @memory_beside_a_choice: refuted: the rewrite changes memory
func.func @memory_beside_a_choice(%a: f32, %m: memref<2xi32>, %x: i32) -> f32 {
  %c0 = arith.constant 0 : index
  %e = math.exp %a fastmath<fast> : f32
- memref.store %x, %m[%c0] : memref<2xi32>
  return %e : f32
}

// CHECK: @one_input_beside_a_choice: refuted: the rewrite changes a value: result 1
func.func @one_input_beside_a_choice(%a: f32, %x: i32) -> (f32, i1) {
- %e = math.exp %a fastmath<afn> : f32
+ %e = math.exp2 %a : f32
  %k = arith.constant 0x5bd1e995 : i32
  %y = arith.xori %x, %k : i32
  %z = arith.constant 0x1234567 : i32
- %r = arith.cmpi eq, %y, %z : i32
+ %r = arith.constant false
  return %e, %r : f32, i1
}

// CHECK: @beside_a_branch_on_a_choice: refuted: the rewrite changes a value: result 1
func.func @beside_a_branch_on_a_choice(%a: f32, %x: i8, %y: i8) -> (i8, i8) {
  %e = math.exp %a fastmath<afn> : f32
  %c = arith.cmpf olt, %e, %a : f32
  %s = scf.if %c -> i8 {
    scf.yield %x : i8
  } else {
    scf.yield %y : i8
  }
- return %s, %x : i8, i8
+ return %s, %y : i8, i8
}

// CHECK: @other_lane: refuted: the rewrite changes a value: result 0, element [1]
func.func @other_lane(%a: f32, %b: f32) -> vector<2xf32> {
  %e = math.clampf %a to [%a, %b] : f32
- %r = vector.from_elements %e, %a : vector<2xf32>
+ %r = vector.from_elements %e, %b : vector<2xf32>
  return %r : vector<2xf32>
}

// CHECK: @bits_of_a_nan: tested: what depends on the bits of a NaN
func.func @bits_of_a_nan(%x: f16) -> i16 {
  %nan = arith.constant 0x7E00 : f16
- %y = arith.addf %x, %nan : f16
- %r = arith.bitcast %y : f16 to i16
+ %r = arith.constant 0x7E01 : i16
  return %r : i16
}

// CHECK: @accumulator_left_out: {{proved|tested}}
func.func @accumulator_left_out(%v: vector<2xi8>, %acc: vector<2xi8>, %m: vector<2xi1>) -> vector<2xi8> {
- %r = vector.mask %m { vector.multi_reduction <mul>, %v, %acc [] : vector<2xi8> to vector<2xi8> } : vector<2xi1> -> vector<2xi8>
- return %r : vector<2xi8>
+ return %v : vector<2xi8>
}

// CHECK: @fusing_overflows: {{proved|tested}}
func.func @fusing_overflows(%a: f16, %b: f16, %c: f16) -> f16 {
- %m = arith.mulf %a, %b fastmath<contract,ninf> : f16
- %r = arith.addf %m, %c fastmath<contract,ninf> : f16
+ %r = math.fma %a, %b, %c fastmath<ninf> : f16
  return %r : f16
}
