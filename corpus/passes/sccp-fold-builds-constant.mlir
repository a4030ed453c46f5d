// kind: miscompile
// pipeline: sccp
// rule: sccp
// signature: scf.if-sccp-477d
// also: memref.extract_strided_metadata-remove_dead_values-3fff memref.extract_strided_metadata-remove_dead_values-737b memref.extract_strided_metadata-remove_dead_values-da3b scf.if-remove_dead_values-02c2 scf.while-sccp-9a03 scf.if-int_range_optimizations-dbd1 scf.for-int_range_optimizations-120c scf.for-sccp-d181
// op: scf.if
// fault: A folder that the analysis only asks builds a constant at the start of a block, which then counts as dead; for c = true the result is 2 and becomes 7.
// cause: ExtractStridedMetadataOp::fold, called by SparseConstantPropagation
// releases: 16 19 21 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%m: memref<2xi32>, %c: i1) -> index {
  %c7 = arith.constant 7 : index
  %r = scf.if %c -> index {
    %base, %offset, %size, %stride = memref.extract_strided_metadata %m : memref<2xi32> -> memref<i32>, index, index, index
    scf.yield %size : index
  } else {
    scf.yield %c7 : index
  }
  return %r : index
}
