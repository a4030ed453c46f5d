// kind: miscompile
// pipeline: one-shot-bufferize
// rule: one-shot-bufferize
// signature: linalg.map-one_shot_bufferize-d6dc
// op: linalg.map
// former: linalg.map-one_shot_bufferize-e4f6
// repeats: ../claims/effects-map-reads-init.mlir
// fault: The init of a linalg.map is not copied, although its body reads it.
// cause: the bufferization of linalg.map
// releases: 16? 19? 21? 22
// confirmed: mlir-opt -one-shot-bufferize has the body read a new buffer
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/213241
// source: campaign
func.func @f(%arg0: tensor<i8>) -> tensor<i8> {
  %mapped = linalg.map outs(%arg0 : tensor<i8>)
    (%init: i8) {
      linalg.yield %init : i8
    }
  return %mapped : tensor<i8>
}
