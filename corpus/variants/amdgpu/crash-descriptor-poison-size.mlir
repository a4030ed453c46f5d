func.func @f(%arg0: !amdgpu.tdm_base<i16>, %arg1: index) -> !amdgpu.tdm_descriptor {
  %0 = ub.poison : index
  %1 = amdgpu.make_dma_descriptor %arg0 globalSize [%arg1, %arg1] globalStride [%0, 1] sharedSize [2, %arg1] : !amdgpu.tdm_base<i16> -> !amdgpu.tdm_descriptor
  return %1 : !amdgpu.tdm_descriptor
}
// -----
func.func @f(%arg0: !amdgpu.tdm_gather_base<i16, i32>, %arg1: vector<1xi32>, %arg2: index) -> !amdgpu.tdm_descriptor {
  %0 = ub.poison : index
  %1 = amdgpu.make_gather_dma_descriptor %arg0[%arg1] globalSize [0, %0] globalStride [%arg2, 1] sharedSize [4, 2] : !amdgpu.tdm_gather_base<i16, i32>, vector<1xi32> -> !amdgpu.tdm_descriptor
  return %1 : !amdgpu.tdm_descriptor
}
// -----
func.func @f(%arg0: !amdgpu.tdm_gather_base<i16, i32>, %arg1: vector<1xi32>, %arg2: index) -> !amdgpu.tdm_descriptor {
  %0 = ub.poison : index
  %1 = amdgpu.make_gather_dma_descriptor %arg0[%arg1] globalSize [%0, %0] globalStride [%arg2, 1] sharedSize [4, 2] : !amdgpu.tdm_gather_base<i16, i32>, vector<1xi32> -> !amdgpu.tdm_descriptor
  return %1 : !amdgpu.tdm_descriptor
}
