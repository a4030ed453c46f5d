func.func @f(%arg0: tensor<?x1x5x4xf16>) -> (tensor<?x1x20xf16>, tensor<?x20xf16>) {
  %cst = arith.constant -1.000000e+00 : f16
  %0 = linalg.fill ins(%cst : f16) outs(%arg0 : tensor<?x1x5x4xf16>) -> tensor<?x1x5x4xf16>
  %collapsed = tensor.collapse_shape %0 [[0], [1], [2, 3]] : tensor<?x1x5x4xf16> into tensor<?x1x20xf16>
  %1 = linalg.fill ins(%cst : f16) outs(%collapsed : tensor<?x1x20xf16>) -> tensor<?x1x20xf16>
  %2 = linalg.fill ins(%cst : f16) outs(%1 : tensor<?x1x20xf16>) -> tensor<?x1x20xf16>
  %3 = linalg.fill ins(%cst : f16) outs(%2 : tensor<?x1x20xf16>) -> tensor<?x1x20xf16>
  %collapsed_0 = tensor.collapse_shape %1 [[0], [1, 2]] : tensor<?x1x20xf16> into tensor<?x20xf16>
  return %3, %collapsed_0 : tensor<?x1x20xf16>, tensor<?x20xf16>
}
