// kind: invalid
// rule: PackScales
// signature: amdgpu.scaled_mfma-PackScales-1437
// fault: The first scale is rewritten before the second is found not to match.
// cause: PackScales
// releases: 16? 19? 21? 22
// confirmed: trace
// input: ordinary
// report: no report found
// source: campaign
func.func @one_scale(%a: vector<32xf8E5M2>, %sum: vector<4xf32>, %table: vector<2x3xf8E8M0FNU>, %right: vector<4xf8E8M0FNU>) -> vector<4xf32> {
  %scale = vector.extract %table[0, 0] : f8E8M0FNU from vector<2x3xf8E8M0FNU>
  %left = vector.insert %scale, %right[0] : f8E8M0FNU into vector<4xf8E8M0FNU>
  %r = amdgpu.scaled_mfma 16x16x128 (%left[0] * %a) * (%right[0] * %a) + %sum : vector<4xf8E8M0FNU>, vector<32xf8E5M2>, vector<4xf8E8M0FNU>, vector<32xf8E5M2>, vector<4xf32>
  return %r : vector<4xf32>
}
