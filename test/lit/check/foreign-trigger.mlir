// An unusual index is the cause, whichever dialect has the constant.
// REQUIRES: mlir-22.1.8
// RUN: %exits 1 foldfuzz check --json %s | jq -e '.findings[0].cause | endswith(" operand")'
func.func @f(%m: memref<index>) {
  %least = "emitc.constant"() <{value = -9223372036854775808 : index}> : () -> index
  scf.forall (%i) = (%least) to (4) step (1) {
    memref.store %i, %m[] : memref<index>
  }
  return
}
