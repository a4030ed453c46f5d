// kind: crash
// pipeline: expand-strided-metadata
// rule: expand-strided-metadata
// signature: memref.expand_shape-expand_strided_metadata-134d
// also: memref.expand_shape-expand_strided_metadata-29a6 memref.subview-expand_strided_metadata-eaab
// pattern: ReshapeFolder
// op: memref.expand_shape
// fault: Of several dynamic sizes in a group of an expansion, only the last is computed, and the others stay null.
// cause: getExpandedSizes
// releases: 16? 19 21 22
// confirmed: mlir-opt crashes
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/186830
// source: campaign
func.func @f(%m: memref<?xi8>, %rows: index, %cols: index) -> memref<?x?xi8> {
  %e = memref.expand_shape %m [[0, 1]] output_shape [%rows, %cols] : memref<?xi8> into memref<?x?xi8>
  return %e : memref<?x?xi8>
}
