// Where MLIR's documents leave a case open, a rewrite raises no definite alarm.
// RUN: foldfuzz check %s | FileCheck %s
// CHECK: 0 definite,

func.func @two_cases_match(%flag: i8, %a: i8, %b: i8) -> i8 {
  cf.switch %flag : i8, [default: ^end(%a : i8), 9: ^end(%a : i8), 9: ^end(%b : i8)]
^end(%r: i8):
  return %r : i8
}

func.func @reduction_over_no_dimension(%v: vector<2xi8>, %acc: vector<2xi8>) -> vector<2xi8> {
  %r = vector.multi_reduction <add>, %v, %acc [] : vector<2xi8> to vector<2xi8>
  return %r : vector<2xi8>
}

func.func @transpose_keeps_the_scalable_dimension(%v: vector<[1]x1xi8>) -> vector<[1]x1xi8> {
  %r = vector.transpose %v, [1, 0] : vector<[1]x1xi8> to vector<[1]x1xi8>
  return %r : vector<[1]x1xi8>
}

func.func private @use(memref<?xi8>)
func.func @allocation_that_is_never_used(%c: i1, %n: index) {
  scf.if %c {
    memref.alloca_scope {
      %m = memref.alloca(%n) : memref<?xi8>
      func.call @use(%m) : (memref<?xi8>) -> ()
    }
  }
  return
}

// Only with more than 2^60 rows do two elements share an address.
func.func @addresses_that_wrap(%t: tensor<?x?x4xi32>) -> tensor<?x?x4xi32> {
  %m = bufferization.to_buffer %t read_only : tensor<?x?x4xi32> to memref<?x?x4xi32, strided<[16, 4, 1], offset: 1>>
  %r = bufferization.to_tensor %m : memref<?x?x4xi32, strided<[16, 4, 1], offset: 1>> to tensor<?x?x4xi32>
  return %r : tensor<?x?x4xi32>
}
