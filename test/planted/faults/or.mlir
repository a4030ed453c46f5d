// fault: x + 5 becomes x | 5.
func.func @f(%x: i8, %y: i8) -> i8 {
  %c = arith.constant 5 : i8
  %r = arith.addi %x, %c {planted = "Branches"} : i8
  return %r : i8
}
// -----
func.func @f(%x: i32, %y: i32) -> i32 {
  %c = arith.constant 5 : i32
  %r = arith.addi %x, %c overflow<nuw> {planted = "Branches"} : i32
  return %r : i32
}
// -----
func.func @f(%x: vector<2xi16>, %y: vector<2xi16>) -> vector<2xi16> {
  %c = arith.constant dense<5> : vector<2xi16>
  %r = arith.addi %x, %c {planted = "Branches"} : vector<2xi16>
  return %r : vector<2xi16>
}
// -----
func.func @f(%x: vector<[2]xi8>, %y: vector<[2]xi8>) -> vector<[2]xi8> {
  %c = arith.constant dense<5> : vector<[2]xi8>
  %r = arith.addi %x, %c {planted = "Branches"} : vector<[2]xi8>
  return %r : vector<[2]xi8>
}
