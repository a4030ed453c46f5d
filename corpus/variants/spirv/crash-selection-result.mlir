func.func @f(%arg0: !spirv.ptr<i8, Function>, %arg1: i1, %arg2: i8) -> i8 {
  %0 = spirv.mlir.selection -> i8 {
    spirv.BranchConditional %arg1, ^bb2, ^bb1
  ^bb1:  // pred: ^bb0
    spirv.Store "Function" %arg0, %arg2 : i8
    spirv.Branch ^bb3
  ^bb2:  // pred: ^bb0
    spirv.Store "Function" %arg0, %arg2 : i8
    spirv.Branch ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    spirv.mlir.merge %arg2 : i8
  }
  return %0 : i8
}
