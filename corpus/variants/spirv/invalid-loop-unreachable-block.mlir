func.func @f() {
  spirv.mlir.loop {
    spirv.Branch ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb2
    cf.br ^bb2
  ^bb2:  // pred: ^bb1
    spirv.Branch ^bb1
  ^bb3:  // no predecessors
    spirv.mlir.merge
  }
  return
}
