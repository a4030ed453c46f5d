func.func @f(%arg0: i8) -> i8 {
  %c116_i8 = arith.constant 116 : i8
  %0 = arith.addi %arg0, %c116_i8 overflow<nsw> : i8
  %1 = arith.addi %0, %c116_i8 overflow<nsw> : i8
  return %1 : i8
}
// -----
func.func @f(%arg0: index) -> index {
  %c-9223372036854775808 = arith.constant -9223372036854775808 : index
  %c-1 = arith.constant -1 : index
  %0 = arith.addi %arg0, %c-1 overflow<nsw> : index
  %1 = arith.addi %0, %c-9223372036854775808 overflow<nsw> : index
  return %1 : index
}
// -----
func.func @f(%arg0: i8) -> i8 {
  %c-1_i8 = arith.constant -1 : i8
  %0 = arith.subi %c-1_i8, %arg0 overflow<nuw> : i8
  %1 = arith.addi %0, %c-1_i8 overflow<nuw> : i8
  return %1 : i8
}
// -----
func.func @f(%arg0: i8) -> i8 {
  %c1_i8 = arith.constant 1 : i8
  %c127_i8 = arith.constant 127 : i8
  %0 = arith.subi %c127_i8, %arg0 overflow<nsw> : i8
  %1 = arith.addi %0, %c1_i8 overflow<nsw> : i8
  return %1 : i8
}
// -----
func.func @f(%arg0: i8) -> i8 {
  %c-1_i8 = arith.constant -1 : i8
  %c-128_i8 = arith.constant -128 : i8
  %0 = arith.subi %c-128_i8, %arg0 overflow<nsw> : i8
  %1 = arith.addi %0, %c-1_i8 overflow<nsw> : i8
  return %1 : i8
}
// -----
func.func @f(%arg0: i8) -> i8 {
  %c1_i8 = arith.constant 1 : i8
  %c-1_i8 = arith.constant -1 : i8
  %0 = arith.subi %arg0, %c-1_i8 overflow<nuw> : i8
  %1 = arith.addi %0, %c1_i8 overflow<nuw> : i8
  return %1 : i8
}
// -----
func.func @f(%arg0: i3) -> i3 {
  %c1_i3 = arith.constant 1 : i3
  %c-3_i3 = arith.constant -3 : i3
  %0 = arith.addi %arg0, %c-3_i3 overflow<nsw> : i3
  %1 = arith.subi %c1_i3, %0 overflow<nsw> : i3
  return %1 : i3
}
// -----
func.func @f(%arg0: i8) -> i8 {
  %c0_i8 = arith.constant 0 : i8
  %c-128_i8 = arith.constant -128 : i8
  %0 = arith.addi %arg0, %c-128_i8 overflow<nsw> : i8
  %1 = arith.subi %c0_i8, %0 overflow<nsw> : i8
  return %1 : i8
}
// -----
func.func @f(%arg0: i8) -> i8 {
  %c-128_i8 = arith.constant -128 : i8
  %0 = llvm.mlir.constant(1 : i8) : i8
  %1 = arith.addi %arg0, %0 overflow<nsw> : i8
  %2 = arith.subi %c-128_i8, %1 overflow<nsw> : i8
  return %2 : i8
}
// -----
func.func @f(%arg0: i8) -> i8 {
  %c0_i8 = arith.constant 0 : i8
  %c1_i8 = arith.constant 1 : i8
  %0 = arith.subi %c1_i8, %arg0 overflow<nuw> : i8
  %1 = arith.subi %c0_i8, %0 overflow<nuw> : i8
  return %1 : i8
}
// -----
func.func @f(%arg0: i8) -> i8 {
  %c-64_i8 = arith.constant -64 : i8
  %c89_i8 = arith.constant 89 : i8
  %0 = arith.subi %c89_i8, %arg0 overflow<nsw> : i8
  %1 = arith.subi %c-64_i8, %0 overflow<nsw> : i8
  return %1 : i8
}
// -----
func.func @f(%arg0: index) -> index {
  %c0 = arith.constant 0 : index
  %c-9223372036854775808 = arith.constant -9223372036854775808 : index
  %0 = arith.subi %c-9223372036854775808, %arg0 overflow<nsw> : index
  %1 = arith.subi %c0, %0 overflow<nsw> : index
  return %1 : index
}
// -----
func.func @f(%arg0: i8) -> i8 {
  %0 = llvm.mlir.constant(-1 : i8) : i8
  %1 = arith.subi %arg0, %0 overflow<nuw> : i8
  %2 = arith.subi %0, %1 overflow<nuw> : i8
  return %2 : i8
}
// -----
func.func @f(%arg0: i8) -> i8 {
  %c-1_i8 = arith.constant -1 : i8
  %0 = arith.subi %arg0, %c-1_i8 overflow<nuw> : i8
  %1 = arith.subi %c-1_i8, %0 overflow<nuw> : i8
  return %1 : i8
}
// -----
func.func @f(%arg0: index) -> index {
  %c9223372036854775807 = arith.constant 9223372036854775807 : index
  %0 = arith.subi %arg0, %c9223372036854775807 overflow<nsw> : index
  %1 = arith.subi %c9223372036854775807, %0 overflow<nsw> : index
  return %1 : index
}
// -----
func.func @f(%arg0: i8) -> i8 {
  %c2_i8 = arith.constant 2 : i8
  %c-127_i8 = arith.constant -127 : i8
  %0 = arith.subi %c-127_i8, %arg0 overflow<nsw> : i8
  %1 = arith.subi %0, %c2_i8 overflow<nsw> : i8
  return %1 : i8
}
// -----
func.func @f(%arg0: i3) -> i3 {
  %c1_i3 = arith.constant 1 : i3
  %c3_i3 = arith.constant 3 : i3
  %0 = arith.subi %arg0, %c3_i3 overflow<nsw> : i3
  %1 = arith.subi %0, %c1_i3 overflow<nsw> : i3
  return %1 : i3
}
// -----
func.func @f(%arg0: i8) -> i8 {
  %c-2_i8 = arith.constant -2 : i8
  %c-127_i8 = arith.constant -127 : i8
  %0 = arith.subi %arg0, %c-127_i8 overflow<nsw> : i8
  %1 = arith.subi %0, %c-2_i8 overflow<nsw> : i8
  return %1 : i8
}
// -----
func.func @f() -> index {
  %c8140603863805403386 = arith.constant 8140603863805403386 : index
  %0 = arith.subi %c8140603863805403386, %c8140603863805403386 overflow<nsw> : index
  %1 = arith.subi %0, %c8140603863805403386 overflow<nsw> : index
  return %1 : index
}
