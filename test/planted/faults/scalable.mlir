// fault: Any other sum of scalable vectors becomes x.
func.func @f(%x: vector<[2]xi8>, %y: vector<[2]xi8>) -> vector<[2]xi8> {
  %r = arith.addi %x, %y {planted = "Branches"} : vector<[2]xi8>
  return %r : vector<[2]xi8>
}
// -----
func.func @f(%x: vector<[4]xi32>, %y: vector<[4]xi32>) -> vector<[4]xi32> {
  %r = arith.addi %x, %y overflow<nsw> {planted = "Branches"} : vector<[4]xi32>
  return %r : vector<[4]xi32>
}
// -----
func.func @f(%x: vector<2x[1]xi16>, %y: vector<2x[1]xi16>) -> vector<2x[1]xi16> {
  %r = arith.addi %x, %y {planted = "Branches"} : vector<2x[1]xi16>
  return %r : vector<2x[1]xi16>
}
