// RUN: mlir-opt %s -canonicalize | not FileCheck %s --check-prefix=WRONG

// the rewrite changes a value: result 0 was true and is false

// The output must not be this:
// WRONG: module {
// WRONG-NEXT:   func.func @f(%arg0: index, %arg1: index) -> i1 {
// WRONG-NEXT:     %0 = index.cmp ult(%arg0, %arg1)
// WRONG-NEXT:     return %0 : i1
// WRONG-NEXT:   }
// WRONG-NEXT: }
func.func @f(%arg0: index, %arg1: index) -> i1 {
  %c0 = arith.constant 0 : index
  %0 = index.sub %arg1, %arg0
  %1 = index.cmp ult(%c0, %0)
  return %1 : i1
}
