// kind: miscompile
// rule: ExtractOpFromCreateMask
// signature: vector.extract-ExtractOpFromCreateMask-8d78
// former: vector.extract-ExtractOpFromCreateMask-4b2f
// fault: A constant bound that reaches the least size of a scalable dimension is taken to cover every row of it.
// cause: ExtractOpFromCreateMask
// releases: 16? 19 21 22
// confirmed: documentation turns on only rows below the bound, so for vscale = 2 and row = 2 no lane is on before, and n are after
// input: ordinary
// report: no report found
// source: campaign
func.func @mask_row(%row: index, %n: index) -> vector<2xi1> {
  %c2 = arith.constant 2 : index
  %mask = vector.create_mask %c2, %n : vector<[2]x2xi1>
  %r = vector.extract %mask[%row] : vector<2xi1> from vector<[2]x2xi1>
  return %r : vector<2xi1>
}
