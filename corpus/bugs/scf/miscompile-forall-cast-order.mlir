// kind: miscompile
// rule: FoldTensorCastOfOutputIntoForallOp
// signature: scf.forall-FoldTensorCastOfOutputIntoForallOp-b15a
// also: scf.forall-FoldTensorCastOfOutputIntoForallOp-1c49
// fault: The n-th parallel insertion is redirected to the n-th shared output, whichever output it wrote to.
// cause: FoldTensorCastOfOutputIntoForallOp
// releases: 16? 19 21 22
// confirmed: mlir-runner prints [0, 0] [1, 1] before and [1, 1] [0, 0] after, for x = [0] and y = [1]
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/172981
// source: campaign
func.func @fill_both(%a: tensor<2xi32>, %b: tensor<2xi32>, %x: tensor<1xi32>, %y: tensor<1xi32>) -> (tensor<?xi32>, tensor<2xi32>) {
  %any = tensor.cast %a : tensor<2xi32> to tensor<?xi32>
  %r:2 = scf.forall (%i) in (2) shared_outs(%p = %any, %q = %b) -> (tensor<?xi32>, tensor<2xi32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %y into %q[%i] [1] [1] : tensor<1xi32> into tensor<2xi32>
      tensor.parallel_insert_slice %x into %p[%i] [1] [1] : tensor<1xi32> into tensor<?xi32>
    }
  }
  return %r#0, %r#1 : tensor<?xi32>, tensor<2xi32>
}
