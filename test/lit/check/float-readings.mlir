// Where nothing says what the result is, no value is called wrong.
// RUN: foldfuzz check %s | FileCheck %s --implicit-check-not=miscompile
// CHECK: 0 definite

func.func @pow_of_signaling_nan() -> f32 {
  %nan = arith.constant 0x7FA00000 : f32
  %zero = arith.constant 0.0 : f32
  %r = math.powf %nan, %zero : f32
  return %r : f32
}

func.func @infinity_in_a_format_without_one() -> f32 {
  %inf = arith.constant 0xFF800000 : f32
  %small = arith.truncf %inf : f32 to f4E2M1FN
  %r = arith.extf %small : f4E2M1FN to f32
  return %r : f32
}

func.func @negative_in_a_format_without_a_sign() -> tensor<2xf8E8M0FNU> {
  %k = arith.constant dense<[1.0, 2.0]> : tensor<2xf8E8M0FNU>
  %r = arith.negf %k : tensor<2xf8E8M0FNU>
  return %r : tensor<2xf8E8M0FNU>
}
