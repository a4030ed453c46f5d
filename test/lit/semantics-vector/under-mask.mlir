// A rewrite inside a `vector.mask` is judged with the mask around it.
// REQUIRES: mlir-22.1.8
// RUN: %exits 1 foldfuzz check %s | FileCheck %s
// CHECK-DAG: @lanes_off_keep_the_first_write: refuted
// CHECK-DAG: @lanes_off_are_put_back: proved
// CHECK-DAG: @lanes_off_may_be_anything: proved

func.func @lanes_off_keep_the_first_write(%t: tensor<?xi8>, %i: index, %a: vector<2xi8>, %b: vector<2xi8>, %on: vector<2xi1>) -> tensor<?xi8> {
  %first = vector.transfer_write %a, %t[%i] : vector<2xi8>, tensor<?xi8>
  %r = vector.mask %on { vector.transfer_write %b, %first[%i] : vector<2xi8>, tensor<?xi8> } : vector<2xi1> -> tensor<?xi8>
  return %r : tensor<?xi8>
}

func.func @lanes_off_are_put_back(%t: tensor<4xi8>, %i: index, %on: vector<2xi1>, %pad: i8) -> tensor<4xi8> {
  %v = vector.transfer_read %t[%i], %pad : tensor<4xi8>, vector<2xi8>
  %r = vector.mask %on { vector.transfer_write %v, %t[%i] : vector<2xi8>, tensor<4xi8> } : vector<2xi1> -> tensor<4xi8>
  return %r : tensor<4xi8>
}

func.func @lanes_off_may_be_anything(%t: tensor<4xi8>, %i: index, %v: vector<2xi8>, %on: vector<2xi1>, %pad: i8) -> vector<2xi8> {
  %written = vector.transfer_write %v, %t[%i] {in_bounds = [true]} : vector<2xi8>, tensor<4xi8>
  %r = vector.mask %on { vector.transfer_read %written[%i], %pad {in_bounds = [true]} : tensor<4xi8>, vector<2xi8> } : vector<2xi1> -> vector<2xi8>
  return %r : vector<2xi8>
}
