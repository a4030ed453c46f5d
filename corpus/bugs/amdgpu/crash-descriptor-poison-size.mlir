// kind: crash
// rule: amdgpu.make_dma_descriptor::fold
// signature: amdgpu.make_dma_descriptor-fold-aaa6
// also: amdgpu.make_gather_dma_descriptor-fold-8abc
// fault: A poison size is taken for an integer attribute.
// cause: amdgpu::MakeDmaDescriptorOp::fold
// releases: 16? 19? 21? 22
// confirmed: mlir-opt -canonicalize prints a number that is nowhere in the input; the report shows the abort where assertions are on
// input: degenerate
// report: https://github.com/llvm/llvm-project/issues/225572
// source: campaign
func.func @poison_size(%base: !amdgpu.tdm_base<i16>) -> !amdgpu.tdm_descriptor {
  %n = ub.poison : index
  %two = arith.constant 2 : index
  %r = amdgpu.make_dma_descriptor %base globalSize [%two, %n] globalStride [4, 1] sharedSize [2, 2] : !amdgpu.tdm_base<i16> -> !amdgpu.tdm_descriptor
  return %r : !amdgpu.tdm_descriptor
}
