// kind: invalid
// rule: FoldTensorCastOfOutputIntoForallOp
// signature: scf.forall-FoldTensorCastOfOutputIntoForallOp-9bf9
// former: scf.forall-FoldTensorCastOfOutputIntoForallOp-b15a
// fault: A shared output gets the static type of a cast's source although a slice that is inserted into it then overruns it.
// cause: FoldTensorCastOfOutputIntoForallOp
// releases: 16? 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @fill(%a: tensor<2xi32>, %x: tensor<3xi32>, %n: index) -> tensor<?xi32> {
  %any = tensor.cast %a : tensor<2xi32> to tensor<?xi32>
  %r = scf.forall (%i) in (%n) shared_outs(%p = %any) -> tensor<?xi32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %x into %p[0] [3] [1] : tensor<3xi32> into tensor<?xi32>
    }
  }
  return %r : tensor<?xi32>
}
