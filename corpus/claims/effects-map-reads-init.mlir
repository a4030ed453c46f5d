// kind: miscompile
// rule: MemoryEffectOpInterface
// signature: linalg.map-MemoryEffectOpInterface-da60
// fault: It declares that it only writes its output, although its region can use the old element.
// cause: MapOp::payloadUsesValueFromOperand
// confirmed: mlir-opt -convert-linalg-to-loops loads that element
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/213241
// disputed: The description does not mention that argument.
// source: campaign
func.func @f(%m: memref<i8>, %x: i8) {
  linalg.map outs(%m : memref<i8>) (%old: i8) {
    %0 = arith.subi %x, %old : i8
    linalg.yield %0 : i8
  }
  return
}
