// mlir-opt run.mlir -lower-affine -convert-scf-to-cf -convert-vector-to-llvm -convert-to-llvm -reconcile-unrealized-casts | mlir-runner -entry-point-result=void -shared-libs=libmlir_c_runner_utils.so

func.func @before(%arg0: index) -> index {
  %0 = arith.index_cast %arg0 : index to i8
  %1 = arith.index_cast %0 : i8 to index
  return %1 : index
}
func.func @after(%arg0: index) -> index {
  %0 = arith.index_cast %arg0 : index to i8
  return %arg0 : index
}
func.func @main() {
  %c-129 = arith.constant -129 : index
  %0 = call @before(%c-129) : (index) -> index
  vector.print str "before:"
  vector.print str " "
  vector.print %0 : index punctuation <no_punctuation>
  vector.print str "\0A"
  %c-129_0 = arith.constant -129 : index
  %1 = call @after(%c-129_0) : (index) -> index
  vector.print str "after:"
  vector.print str " "
  vector.print %1 : index punctuation <no_punctuation>
  vector.print str "\0A"
  return
}
