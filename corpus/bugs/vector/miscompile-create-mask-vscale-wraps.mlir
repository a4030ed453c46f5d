// kind: miscompile
// rule: CreateMaskFolder
// signature: vector.create_mask-CreateMaskFolder-7e44
// former: vector.create_mask-CreateMaskFolder-a2df
// fault: A large multiple of vscale is taken to cover the dimension although the product can wrap.
// cause: CreateMaskFolder
// releases: 21 22
// confirmed: documentation has muli wrap and a negative bound count as zero, so for vscale = 2 no lane is on before and all are after
// input: degenerate
// report: no report found
// source: campaign
func.func @wrapped_bound() -> vector<4xi1> {
  %big = arith.constant 4611686018427387904 : index
  %vscale = vector.vscale
  %bound = arith.muli %vscale, %big : index
  %r = vector.create_mask %bound : vector<4xi1>
  return %r : vector<4xi1>
}
