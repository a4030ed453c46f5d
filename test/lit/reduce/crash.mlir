// The constant that crashes the folder is itself the result of a fold.
// RUN: foldfuzz reduce %s -o %t.mlir 2>&1 | FileCheck %s --check-prefix=LOG
// RUN: FileCheck %s --implicit-check-not=arith.select < %t.mlir
// RUN: not --crash mlir-opt -canonicalize %t.mlir

// LOG: (definite crash, mode canonicalize): from 8 ops, 7 values to 4 ops, 3 values

// CHECK: ub.poison : tensor<1xindex>
// CHECK: shape.broadcast
func.func @join(%t: tensor<2xindex>) -> tensor<2xindex> {
  %true = arith.constant true
  %known = shape.const_shape [4, 6] : tensor<2xindex>
  %poison = ub.poison : tensor<2xindex>
  %chosen = arith.select %true, %poison, %poison : tensor<2xindex>
  %r = shape.broadcast %chosen, %known : tensor<2xindex>, tensor<2xindex> -> tensor<2xindex>
  %sum = arith.addi %r, %t : tensor<2xindex>
  return %sum : tensor<2xindex>
}
