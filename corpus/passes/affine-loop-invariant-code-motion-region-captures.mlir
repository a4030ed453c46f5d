// kind: invalid
// pipeline: func.func(affine-loop-invariant-code-motion)
// rule: affine-loop-invariant-code-motion
// signature: scf.if-affine_loop_invariant_code_motion-61fc
// also: scf.for-affine_loop_invariant_code_motion-1e4f vector.mask-affine_loop_invariant_code_motion-4609 scf.execute_region-affine_loop_invariant_code_motion-c2cf tensor.generate-affine_loop_invariant_code_motion-2028 vector.mask-affine_loop_invariant_code_motion-6719 scf.if-affine_loop_invariant_code_motion-feb7
// op: scf.if
// fault: An op is hoisted although its region uses the counter of the loop.
// cause: isOpLoopInvariant, which enters only affine regions
// releases: 19 21 22
// confirmed: mlir-opt fails to verify its output
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/216545
// source: campaign
func.func @f(%m: memref<2xindex>, %c: i1, %x: index) {
  affine.for %i = 0 to 2 {
    %v = scf.if %c -> index {
      scf.yield %i : index
    } else {
      scf.yield %x : index
    }
    affine.store %v, %m[%i] : memref<2xindex>
  }
  return
}
