!byte = !quant.uniform<i8:f32, 0.25:3>
!nibble = !quant.uniform<u8<0:15>:f32, 1.5>
func.func @scalars(%x: f32, %q: !byte, %raw: i8) -> (f32, !byte, !nibble, i8) {
  %a = quant.qcast %x : f32 to !byte
  %b = quant.dcast %a : !byte to f32
  %c = quant.dcast %q : !byte to f32
  %d = quant.qcast %c : f32 to !byte
  %e = quant.qcast %c : f32 to !nibble
  %f = quant.scast %raw : i8 to !nibble
  %g = quant.scast %f : !nibble to i8
  return %b, %d, %e, %g : f32, !byte, !nibble, i8
}

// -----

!byte = !quant.uniform<i8:f32, 0.25:3>
!by_row = !quant.uniform<i16:f32:0, {0.5:-1, 2.0:4}>
func.func @tensors(%x: tensor<2x?xf32>, %q: tensor<3x!byte>) -> (tensor<2x?xf32>, tensor<3x!byte>) {
  %a = quant.qcast %x : tensor<2x?xf32> to tensor<2x?x!by_row>
  %b = quant.dcast %a : tensor<2x?x!by_row> to tensor<2x?xf32>
  %c = quant.scast %q : tensor<3x!byte> to tensor<3xi8>
  %d = quant.scast %c : tensor<3xi8> to tensor<3x!byte>
  return %b, %d : tensor<2x?xf32>, tensor<3x!byte>
}
