// RUN: %opt %s -split-input-file -verify-diagnostics

func.func @not_transposed(%x: tensor<2x3xi32>) {
  // expected-error @below {{must give the transpose of its input's type}}
  %result = toy.transpose %x : tensor<2x3xi32> to tensor<2x3xi32>
  return
}

// -----

// expected-error @below {{a row must be whole tiles}}
func.func private @half_a_tile(tensor<6xi32, #toy.tiled<4>>)
