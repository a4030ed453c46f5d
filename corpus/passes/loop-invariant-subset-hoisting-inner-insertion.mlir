// kind: invalid
// pipeline: loop-invariant-subset-hoisting
// rule: loop-invariant-subset-hoisting
// signature: scf.for-loop_invariant_subset_hoisting-6798
// op: scf.for
// fault: An insertion of an inner loop is paired with an extraction of the outer one, and hoisted out of both.
// cause: MatchingSubsets::populateSubsetOpsAtIterArg, which ignores collectHoistableOps
// releases: 16? 19 21 22
// confirmed: mlir-opt fails to verify its output
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/188761
// source: campaign
func.func @f(%t: tensor<2xi32>, %pad: i32, %n: index) -> tensor<2xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%a = %t) -> tensor<2xi32> {
    %read = vector.transfer_read %a[%c0], %pad : tensor<2xi32>, vector<1xi32>
    %inner = scf.for %j = %c0 to %n step %c1 iter_args(%b = %a) -> tensor<2xi32> {
      %twice = arith.addi %read, %read : vector<1xi32>
      %c = vector.transfer_write %twice, %b[%c0] : vector<1xi32>, tensor<2xi32>
      scf.yield %c : tensor<2xi32>
    }
    scf.yield %inner : tensor<2xi32>
  }
  return %r : tensor<2xi32>
}
