// kind: invalid
// pipeline: sccp
// rule: sccp
// signature: scf.forall-sccp-e259
// also: scf.forall-remove_dead_values-62e0 scf.forall-remove_dead_values-f734 scf.forall-int_range_optimizations-90bd arith.cmpi-int_range_optimizations-69b1 scf.forall-sccp-8ff8
// op: scf.forall
// former: scf.forall-sccp-3336
// fault: A shared output is taken for its constant initial value, even as the destination of a parallel insertion.
// cause: the region control flow of scf.forall
// releases: 16? 22
// confirmed: mlir-opt -sccp fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%arg0: tensor<1xi8>) {
  %cst = arith.constant dense<0> : tensor<1xi8>
  %0 = scf.forall (%arg1) in (1) shared_outs(%arg2 = %cst) -> (tensor<1xi8>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %arg0 into %arg2[0] [1] [1] : tensor<1xi8> into tensor<1xi8>
    }
  }
  return
}
