// kind: miscompile
// rule: MemoryEffectOpInterface
// signature: tensor.pad-MemoryEffectOpInterface-09f1
// also: tensor.pad-loop_invariant_code_motion-b360
// misleads: cse
// fault: It declares no effects, whatever the ops in its region do.
// cause: its traits in TensorOps.td
// confirmed: mlir-opt -cse merges two of them across a store
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%m: memref<i8>, %t: tensor<1xi8>) {
  %0 = tensor.pad %t low[0] high[1] {
  ^bb0(%i: index):
    %x = memref.load %m[] : memref<i8>
    tensor.yield %x : i8
  } : tensor<1xi8> to tensor<2xi8>
  return
}
