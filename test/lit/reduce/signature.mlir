// Of two findings, the one that is asked for is kept.
// RUN: %exits 2 foldfuzz reduce %s --signature other -o %t.mlir 2> %t.log
// RUN: FileCheck %s --check-prefix=LIST < %t.log
// RUN: grep -o 'arith.xori-.*' %t.log | xargs foldfuzz reduce %s -o - --signature | FileCheck %s --check-prefix=XOR --implicit-check-not=cmpi
// RUN: grep -o 'arith.cmpi-.*' %t.log | xargs foldfuzz reduce %s -o - --signature | FileCheck %s --check-prefix=CMP --implicit-check-not=xori

// LIST:     does not show other. It shows:
// LIST-DAG: arith.xori-fold-
// LIST-DAG: arith.cmpi-fold-

// XOR: arith.xori %arg0, %arg0 : tensor<?xi8>
// CMP: arith.cmpi eq, %arg0, %arg0 : tensor<?xi8>
func.func @first(%t: tensor<3x?xi16>) -> tensor<3x?xi16> {
  %r = arith.xori %t, %t : tensor<3x?xi16>
  return %r : tensor<3x?xi16>
}

func.func @second(%t: tensor<?x7xi64>) -> tensor<?x7xi1> {
  %r = arith.cmpi sle, %t, %t : tensor<?x7xi64>
  return %r : tensor<?x7xi1>
}
