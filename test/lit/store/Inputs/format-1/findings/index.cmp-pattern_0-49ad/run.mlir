// mlir-opt run.mlir -lower-affine -convert-scf-to-cf -convert-vector-to-llvm -convert-to-llvm -reconcile-unrealized-casts | mlir-runner -entry-point-result=void -shared-libs=libmlir_c_runner_utils.so

func.func @before(%arg0: index, %arg1: index) -> i1 {
  %c0 = arith.constant 0 : index
  %0 = index.sub %arg1, %arg0
  %1 = index.cmp ult(%c0, %0)
  return %1 : i1
}
func.func @after(%arg0: index, %arg1: index) -> i1 {
  %c0 = arith.constant 0 : index
  %0 = index.sub %arg1, %arg0
  %1 = index.cmp ult(%arg0, %arg1)
  return %1 : i1
}
func.func @main() {
  %c1 = arith.constant 1 : index
  %c0 = arith.constant 0 : index
  %0 = call @before(%c1, %c0) : (index, index) -> i1
  vector.print str "before:"
  vector.print str " "
  vector.print %0 : i1 punctuation <no_punctuation>
  vector.print str "\0A"
  %c1_0 = arith.constant 1 : index
  %c0_1 = arith.constant 0 : index
  %1 = call @after(%c1_0, %c0_1) : (index, index) -> i1
  vector.print str "after:"
  vector.print str " "
  vector.print %1 : i1 punctuation <no_punctuation>
  vector.print str "\0A"
  return
}
