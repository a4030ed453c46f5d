// kind: invalid
// rule: ConvertTrivialIfToSelect
// signature: affine.apply-verifier-fdae
// also: affine-CanonicalizeSingleResultAffineMinMaxOp-7b75 scf-MakeRegionBranchOpSuccessorInputsDead-8e18
// fault: A loop counter becomes a symbol operand of affine.apply, which its verifier rejects.
// cause: AffineApplyOp::verify
// releases: 21 22
// confirmed: trace: the IR after the step fails to verify, and a later step repairs it
// report: https://github.com/llvm/llvm-project/pull/128289
// source: campaign
// disputed: Upstream demotes such a symbol in a later step on purpose.
func.func @f(%c: i1, %m: memref<8xindex>) {
  affine.for %i = 0 to 8 {
    %same = scf.if %c -> index {
      scf.yield %i : index
    } else {
      scf.yield %i : index
    }
    %r = affine.apply affine_map<()[s0] -> (s0 + 9)>()[%same]
    affine.store %r, %m[%i] : memref<8xindex>
  }
  return
}
