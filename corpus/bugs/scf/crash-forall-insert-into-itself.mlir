// kind: crash
// rule: ForallOpIterArgsFolder
// signature: scf.forall-ForallOpIterArgsFolder-395d
// also: scf.forall-ForallOpIterArgsFolder-9ce1
// fault: An insertion whose source and destination are one unused shared output is erased twice.
// cause: ForallOpIterArgsFolder
// releases: 16? 22
// confirmed: mlir-opt -canonicalize aborts with a double free
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%arg0: tensor<?xindex>, %arg1: index) -> tensor<?xindex> {
  %0:2 = scf.forall (%arg2) in (0) shared_outs(%arg3 = %arg0, %arg4 = %arg0) -> (tensor<?xindex>, tensor<?xindex>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %arg3 into %arg3[0] [%arg1] [1] : tensor<?xindex> into tensor<?xindex>
    }
  }
  return %0#1 : tensor<?xindex>
}
