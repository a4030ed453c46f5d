// kind: miscompile
// rule: InsertToBroadcast
// signature: vector.insert-InsertToBroadcast-5acd
// former: vector.insert-InsertToBroadcast-23d6
// fault: Inserting a row into a dimension of size [1] becomes a broadcast, which overwrites every row.
// cause: InsertToBroadcast
// releases: 16? 19 21 22
// confirmed: documentation has insert change one row, so for vscale = 2 row 1 is v's before and the new row after
// input: ordinary
// report: no report found
// source: campaign
func.func @set_first_row(%row: vector<2xi32>, %v: vector<[1]x2xi32>) -> vector<[1]x2xi32> {
  %r = vector.insert %row, %v[0] : vector<2xi32> into vector<[1]x2xi32>
  return %r : vector<[1]x2xi32>
}
