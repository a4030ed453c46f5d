// kind: miscompile
// rule: StridedSliceCreateMaskFolder
// signature: vector.extract_strided_slice-StridedSliceCreateMaskFolder-347a
// former: vector.extract_strided_slice-StridedSliceCreateMaskFolder-3669
// fault: The slice's offset is subtracted from the mask's bound without clamping, so a very negative bound wraps and turns every lane on.
// cause: StridedSliceCreateMaskFolder
// releases: 21 22
// confirmed: mlir-runner prints (0, 0) before and (1, 1) after, for n = -2^63, when lowered with 64-bit vector indices
// input: degenerate
// report: no report found
// source: campaign
func.func @second_half(%n: index) -> vector<2xi1> {
  %mask = vector.create_mask %n : vector<4xi1>
  %r = vector.extract_strided_slice %mask {offsets = [2], sizes = [2], strides = [1]} : vector<4xi1> to vector<2xi1>
  return %r : vector<2xi1>
}
