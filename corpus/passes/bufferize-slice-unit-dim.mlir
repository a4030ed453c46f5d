// kind: invalid
// pipeline: one-shot-bufferize
// rule: one-shot-bufferize
// signature: tensor.extract_slice-one_shot_bufferize-97fc
// op: tensor.extract_slice
// former: tensor.extract_slice-one_shot_bufferize-7799
// fault: A rank-reducing slice becomes a subview of a type that its own verifier rejects.
// cause: the bufferization of tensor.extract_slice
// releases: 19 21 22
// confirmed: mlir-opt -one-shot-bufferize fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%arg0: index) {
  %cst = arith.constant dense<0> : tensor<1x1x1xi8>
  %extracted_slice = tensor.extract_slice %cst[0, 0, 0] [1, 1, 1] [%arg0, 1, %arg0] : tensor<1x1x1xi8> to tensor<1x1xi8>
  return
}
