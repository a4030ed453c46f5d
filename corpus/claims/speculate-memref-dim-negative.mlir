// kind: miscompile
// rule: ConditionallySpeculatable
// signature: memref.dim-ConditionallySpeculatable-1db0
// misleads: loop-invariant-code-motion
// fault: It is speculatable, but undefined for a negative dimension.
// cause: memref::DimOp::getSpeculatability
// confirmed: documentation (MemRefOps.td), and mlir-opt -loop-invariant-code-motion hoists it out of a loop of no trips
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%x: memref<1xi8>) {
  %i = arith.constant -1 : index
  %0 = memref.dim %x, %i : memref<1xi8>
  return
}
