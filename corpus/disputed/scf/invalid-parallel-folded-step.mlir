// kind: invalid
// rule: arith.subi::fold
// signature: scf.parallel-verifier-be3f
// also: scf.parallel-sccp-9eeb
// fault: The verifier looks at the op that defines a step, so folding the step to a constant that is not positive makes the loop invalid.
// cause: ParallelOp::verify
// releases: 16? 19? 21? 22
// confirmed: trace: the IR after the fold fails to verify in mlir-opt; -canonicalize goes on to erase the loop
// report: no report found
// source: campaign
// disputed: The fold is sound; it is the verifier that looks through an operand.
func.func @clear(%m: memref<?xi32>, %from: index, %to: index, %x: i32) {
  %c1 = arith.constant 1 : index
  %step = arith.subi %c1, %c1 : index
  scf.parallel (%i) = (%from) to (%to) step (%step) {
    memref.store %x, %m[%i] : memref<?xi32>
  }
  return
}
