// kind: crash
// release: 21
// signature: vector.from_elements-fold-bc41
// shares: ../bugs/vector/crash-from-elements-undef.mlir
// fault: Constant pointers are folded into a dense attribute, which cannot hold them.
// report: https://github.com/llvm/llvm-project/pull/155393
func.func @f() -> vector<2x!llvm.ptr> {
  %p = llvm.mlir.zero : !llvm.ptr
  %v = vector.from_elements %p, %p : vector<2x!llvm.ptr>
  return %v : vector<2x!llvm.ptr>
}
