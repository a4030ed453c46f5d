// kind: crash
// rule: vector.insert::fold
// signature: vector.insert-fold-c976
// fault: A constant vector that is not a dense attribute is inserted as if it were one scalar element.
// cause: foldDenseElementsAttrDestInsertOp
// releases: 16 19 21 22
// confirmed: mlir-opt -canonicalize crashes
// input: ordinary
// report: no report found
// source: campaign
func.func @patch() -> vector<2x2xi32> {
  %a = arith.constant dense_resource<pair> : vector<2xi32>
  %b = arith.constant dense<[[3, 4], [5, 6]]> : vector<2x2xi32>
  %r = vector.insert %a, %b[1] : vector<2xi32> into vector<2x2xi32>
  return %r : vector<2x2xi32>
}
{-# dialect_resources: { builtin: { pair: "0x040000000100000002000000" } } #-}
