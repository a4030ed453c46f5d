func.func @f(%arg0: !spirv.ptr<i32, Function>, %arg1: i1, %arg2: i32) {
  spirv.mlir.selection {
    spirv.BranchConditional %arg1, ^bb1, ^bb2(%arg2 : i32)
  ^bb1:  // pred: ^bb0
    spirv.Store "Function" %arg0, %arg2 : i32
    spirv.Branch ^bb3
  ^bb2(%0: i32):  // pred: ^bb0
    spirv.Store "Function" %arg0, %0 : i32
    spirv.Branch ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    spirv.mlir.merge
  }
  return
}
// -----
func.func @f(%arg0: !spirv.ptr<f32, Function>, %arg1: i1, %arg2: f32) {
  spirv.mlir.selection {
    spirv.BranchConditional %arg1, ^bb2(%arg2 : f32), ^bb1
  ^bb1:  // pred: ^bb0
    spirv.Store "Function" %arg0, %arg2 : f32
    spirv.Branch ^bb3
  ^bb2(%0: f32):  // pred: ^bb0
    spirv.Store "Function" %arg0, %0 : f32
    spirv.Branch ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    spirv.mlir.merge
  }
  return
}
