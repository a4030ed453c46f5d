// RUN: mlir-opt %s -canonicalize | not FileCheck %s --check-prefix=WRONG

// the rewrite changes a value: result 0 was 127 and is -129

// The output must not be this:
// WRONG: module {
// WRONG-NEXT:   func.func @f(%arg0: index) -> index {
// WRONG-NEXT:     return %arg0 : index
// WRONG-NEXT:   }
// WRONG-NEXT: }
func.func @f(%arg0: index) -> index {
  %0 = arith.index_cast %arg0 : index to i8
  %1 = arith.index_cast %0 : i8 to index
  return %1 : index
}
