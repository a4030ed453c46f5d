// kind: miscompile
// pipeline: spirv-canonicalize-gl
// rule: spirv-canonicalize-gl
// signature: spirv.Select-spirv_canonicalize_gl-41e0
// pattern: ConvertComparisonIntoClamp1_SPIRV_ULessThanOp
// op: spirv.Select
// former: spirv.Select-spirv_canonicalize_gl-0ec9
// fault: Two choices become a clamp, whose result is undefined if min > max; for min = 1 and max = 0 the result is 0 and becomes undefined. All twelve such patterns do it.
// cause: the ConvertComparisonIntoClamp patterns
// releases: 16 19 21 22
// confirmed: documentation of spirv.GL.UClamp; mlir-opt builds it with bounds in any order
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%x: i32, %min: i32, %max: i32) -> i32 {
  %above = spirv.ULessThan %min, %x : i32
  %a = spirv.Select %above, %x, %min : i1, i32
  %below = spirv.ULessThan %a, %max : i32
  %r = spirv.Select %below, %a, %max : i1, i32
  return %r : i32
}
