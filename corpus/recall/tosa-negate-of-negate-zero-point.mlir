// kind: miscompile
// release: 19
// signature: none
// fault: Two negations cancel, whatever their zero points.
// report: https://github.com/llvm/llvm-project/pull/129758
func.func @f(%t: tensor<2xi8>) -> tensor<2xi8> {
  %a = tosa.negate %t {quantization_info = #tosa.unary_quant<input_zp = 3, output_zp = 0>} : (tensor<2xi8>) -> tensor<2xi8>
  %r = tosa.negate %a : (tensor<2xi8>) -> tensor<2xi8>
  return %r : tensor<2xi8>
}
