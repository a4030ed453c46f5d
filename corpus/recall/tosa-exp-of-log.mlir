// kind: miscompile
// release: 21
// signature: tosa.exp-fold-67dc
// fault: `exp(log(x))` becomes `x`, also for a negative `x`.
// report: https://github.com/llvm/llvm-project/pull/156434
func.func @f(%t: tensor<1xf32>) -> tensor<1xf32> {
  %a = tosa.log %t : (tensor<1xf32>) -> tensor<1xf32>
  %r = tosa.exp %a : (tensor<1xf32>) -> tensor<1xf32>
  return %r : tensor<1xf32>
}
