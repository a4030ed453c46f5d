func.func @f(%arg0: vector<32xf8E5M2>, %arg1: vector<4xf32>, %arg2: vector<2x3xf8E8M0FNU>, %arg3: vector<4xf8E8M0FNU>) -> vector<4xf32> {
  %0 = vector.extract %arg2[0, 0] : f8E8M0FNU from vector<2x3xf8E8M0FNU>
  %1 = vector.insert %0, %arg3 [0] : f8E8M0FNU into vector<4xf8E8M0FNU>
  %2 = amdgpu.scaled_mfma 16x16x64 (%1[0] * %arg0) * (%arg3[0] * %arg0) + %arg1 : vector<4xf8E8M0FNU>, vector<32xf8E5M2>, vector<4xf8E8M0FNU>, vector<32xf8E5M2>, vector<4xf32>
  return %2 : vector<4xf32>
}
