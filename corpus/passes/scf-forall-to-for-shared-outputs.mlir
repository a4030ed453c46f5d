// kind: crash
// pipeline: scf-forall-to-for
// rule: scf-forall-to-for
// signature: scf.forall-scf_forall_to_for-ce63
// op: scf.forall
// fault: A loop with shared outputs is lowered as if it had none, and erased while its result has a use.
// cause: forallToForLoop
// releases: 16? 19 21 22
// confirmed: mlir-opt fails to verify its output, in which the returned value has no type
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/108164
// source: reading
func.func @f(%t: tensor<2xi32>, %s: tensor<1xi32>) -> tensor<2xi32> {
  %r = scf.forall (%i) in (2) shared_outs(%o = %t) -> tensor<2xi32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %s into %o[%i] [1] [1] : tensor<1xi32> into tensor<2xi32>
    }
  }
  return %r : tensor<2xi32>
}
