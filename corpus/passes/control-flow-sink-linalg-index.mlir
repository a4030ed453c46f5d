// kind: invalid
// pipeline: control-flow-sink
// rule: control-flow-sink
// signature: linalg.index-control_flow_sink-3deb
// op: linalg.index
// fault: A linalg.index is sunk into a branch, although its parent must be the structured op.
// cause: linalg::IndexOp, which counts as free to move
// releases: 16 19 21 22
// confirmed: mlir-opt fails to verify its output
// input: ordinary
// report: no report found
// source: campaign
#map = affine_map<(d0) -> (d0)>
func.func @f(%arg0: i1, %arg1: tensor<1xi8>, %arg2: i8) {
  %0 = linalg.generic {indexing_maps = [#map, #map, #map, #map], iterator_types = ["parallel"]} ins(%arg1, %arg1, %arg1 : tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) outs(%arg1 : tensor<1xi8>) {
  ^bb0(%in: i8, %in_0: i8, %in_1: i8, %out: i8):
    %1 = linalg.index 0 : index
    %2 = arith.index_cast %1 : index to i8
    scf.if %arg0 {
      %3 = arith.subi %arg2, %2 : i8
    }
    linalg.yield %arg2 : i8
  } -> tensor<1xi8>
  return
}
