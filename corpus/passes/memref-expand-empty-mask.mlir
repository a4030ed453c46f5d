// kind: hang
// pipeline: memref-expand
// rule: memref-expand
// signature: vector.mask-memref_expand-5e2b
// also: vector.mask-memref_expand-40a9
// op: vector.mask
// fault: The folder of an empty mask without results reports success but changes nothing, so a dialect conversion folds it for ever.
// cause: foldEmptyMaskOp
// releases: 16? 21 22
// confirmed: mlir-opt does not end in 20 s
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/177825
// source: campaign
func.func @f(%m: vector<2xi1>) {
  vector.mask %m { vector.yield } : vector<2xi1>
  return
}
