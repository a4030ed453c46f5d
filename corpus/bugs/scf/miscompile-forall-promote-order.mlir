// kind: miscompile
// rule: ForallOpSingleOrZeroIterationDimsFolder
// signature: scf.forall-ForallOpSingleOrZeroIterationDimsFolder-bc25
// also: scf.forall-ForallOpSingleOrZeroIterationDimsFolder-bbe6 scf.forall-ForallOpSingleOrZeroIterationDimsFolder-5e6e
// fault: A loop of one iteration is replaced by its insertions in the order in which they are written, not that of its outputs.
// cause: scf::promote
// releases: 16? 19 21 22
// confirmed: mlir-runner prints [0, 0] [0, 1] before and [0, 1] [0, 0] after, for a = [0, 0], b = [0, 1] and x = [0]
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/222143
// source: campaign
func.func @fill_both(%a: tensor<2xi32>, %b: tensor<2xi32>, %x: tensor<1xi32>) -> (tensor<2xi32>, tensor<2xi32>) {
  %r:2 = scf.forall (%i) in (1) shared_outs(%p = %a, %q = %b) -> (tensor<2xi32>, tensor<2xi32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %x into %q[%i] [1] [1] : tensor<1xi32> into tensor<2xi32>
      tensor.parallel_insert_slice %x into %p[%i] [1] [1] : tensor<1xi32> into tensor<2xi32>
    }
  }
  return %r#0, %r#1 : tensor<2xi32>, tensor<2xi32>
}
