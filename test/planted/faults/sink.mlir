// fault: x + 2 is rebuilt below its user.
func.func @f(%x: i8, %y: i8) -> i8 {
  %c = arith.constant 2 : i8
  %r = arith.addi %x, %c {planted = "Branches"} : i8
  %s = arith.muli %r, %y : i8
  return %s : i8
}
// -----
func.func @f(%x: i32, %y: i32) -> i32 {
  %c = arith.constant 2 : i32
  %r = arith.addi %x, %c overflow<nuw> {planted = "Branches"} : i32
  %s = arith.muli %r, %y : i32
  return %s : i32
}
// -----
func.func @f(%x: vector<2xi16>, %y: vector<2xi16>) -> vector<2xi16> {
  %c = arith.constant dense<2> : vector<2xi16>
  %r = arith.addi %x, %c {planted = "Branches"} : vector<2xi16>
  %s = arith.muli %r, %y : vector<2xi16>
  return %s : vector<2xi16>
}
// -----
func.func @f(%x: vector<[2]xi8>, %y: vector<[2]xi8>) -> vector<[2]xi8> {
  %c = arith.constant dense<2> : vector<[2]xi8>
  %r = arith.addi %x, %c {planted = "Branches"} : vector<[2]xi8>
  %s = arith.muli %r, %y : vector<[2]xi8>
  return %s : vector<[2]xi8>
}
