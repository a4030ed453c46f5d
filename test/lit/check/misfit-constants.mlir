// REQUIRES: mlir-22.1.8
// A constant that folds to an attribute of another type is one fault, whichever
// rule reads it: as a vector, through a producer, or at the same width.

// RUN: %exits 1 foldfuzz check --json --split-input-file %s > %t.json
// RUN: jq -es 'map(.findings[0].cause) == [range(3) | "shared: constant width"]' %t.json

func.func @dense() -> vector<2xf32> {
  %c = llvm.mlir.constant(dense<255> : tensor<2xi32>) : vector<2xi8>
  %r = arith.sitofp %c : vector<2xi8> to vector<2xf32>
  return %r : vector<2xf32>
}

// -----

func.func @behind_a_producer(%x: i1) -> i1 {
  %true = arith.constant true
  %c = llvm.mlir.constant(1 : index) : i1
  %a = arith.subi %x, %c : i1
  %r = arith.subi %a, %true : i1
  return %r : i1
}

// -----

func.func @same_width() -> i64 {
  %c = llvm.mlir.constant(6 : index) : i64
  %r = spirv.Not %c : i64
  return %r : i64
}
