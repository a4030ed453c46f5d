// kind: invalid
// rule: quant.dcast::fold
// signature: quant.dcast-fold-c75e
// former: quant.dcast-fold-33ef
// fault: A round trip folds to its input, whose encoding may not be that of the result.
// cause: quant::DequantizeCastOp::fold
// releases: 16? 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @round_trip(%x: tensor<2xf32, "packed">) -> tensor<2xf32> {
  %q = quant.qcast %x : tensor<2xf32, "packed"> to tensor<2x!quant.uniform<i8:f32, 0.5>>
  %r = quant.dcast %q : tensor<2x!quant.uniform<i8:f32, 0.5>> to tensor<2xf32>
  return %r : tensor<2xf32>
}
