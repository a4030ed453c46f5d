func.func @f(%arg0: tensor<?xf32, "packed">) -> tensor<?xf32> {
  %0 = quant.qcast %arg0 : tensor<?xf32, "packed"> to tensor<?x!quant.uniform<i16:f32:0, {5.000000e-01:-1,2.000000e+00:4}>>
  %1 = quant.dcast %0 : tensor<?x!quant.uniform<i16:f32:0, {5.000000e-01:-1,2.000000e+00:4}>> to tensor<?xf32>
  return %1 : tensor<?xf32>
}
// -----
func.func @f(%arg0: tensor<?xf32, {bounds = [64, 64]}>) -> tensor<?xf32> {
  %0 = quant.qcast %arg0 : tensor<?xf32, {bounds = [64, 64]}> to tensor<?x!quant.uniform<i16:f32:0, {5.000000e-01:-1,2.000000e+00:4}>>
  %1 = quant.dcast %0 : tensor<?x!quant.uniform<i16:f32:0, {5.000000e-01:-1,2.000000e+00:4}>> to tensor<?xf32>
  return %1 : tensor<?xf32>
}
