// kind: invalid
// rule: PackScales
// signature: amdgpu.scaled_mfma-PackScales-9dd6
// fault: The marker of a dynamic position is used as a number.
// cause: PackScales
// releases: 16? 19? 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @dynamic_position(%a: vector<32xf8E5M2>, %sum: vector<4xf32>, %table: vector<3x4xf8E8M0FNU>, %rest: vector<4xf8E8M0FNU>, %i: index) -> vector<4xf32> {
  %scale = vector.extract %table[1, %i] : f8E8M0FNU from vector<3x4xf8E8M0FNU>
  %both = vector.insert %scale, %rest[0] : f8E8M0FNU into vector<4xf8E8M0FNU>
  %r = amdgpu.scaled_mfma 16x16x128 (%both[0] * %a) * (%both[0] * %a) + %sum : vector<4xf8E8M0FNU>, vector<32xf8E5M2>, vector<4xf8E8M0FNU>, vector<32xf8E5M2>, vector<4xf32>
  return %r : vector<4xf32>
}
