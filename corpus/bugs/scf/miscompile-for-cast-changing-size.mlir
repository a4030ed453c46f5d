// kind: miscompile
// rule: ForOpTensorCastFolder
// signature: scf.for-ForOpTensorCastFolder-448e
// also: scf.for-ForOpTensorCastFolder-ac23
// fault: A loop-carried tensor gets the static size of its initial value, although the body may yield one of another size.
// cause: ForOpTensorCastFolder
// releases: 19 21 22
// confirmed: mlir-runner prints 5 before and 1 after, for an other of 5 elements and trips = 3
// input: ordinary
// report: no report found
// source: campaign
func.func @final_size(%start: tensor<1xi32>, %other: tensor<?xi32>, %trips: index) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %any = tensor.cast %start : tensor<1xi32> to tensor<?xi32>
  %last = scf.for %i = %c0 to %trips step %c1 iter_args(%t = %any) -> tensor<?xi32> {
    scf.yield %other : tensor<?xi32>
  }
  %size = tensor.dim %last, %c0 : tensor<?xi32>
  return %size : index
}
