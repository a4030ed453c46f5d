// kind: miscompile
// pipeline: loop-invariant-subset-hoisting
// rule: loop-invariant-subset-hoisting
// signature: scf.for-loop_invariant_subset_hoisting-ca60
// shares: loop-invariant-subset-hoisting-read-after-write.mlir
// op: scf.for
// fault: A transfer read and write of the same elements are paired whatever their permutations and masks; two transposes of [[1, 2], [3, 4]] become one.
// cause: the SubsetOpInterface of the transfer ops
// releases: 16? 19 21 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: no report found
// source: reading
func.func @f(%t: tensor<2x2xi32>, %pad: i32) -> tensor<2x2xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %r = scf.for %i = %c0 to %c2 step %c1 iter_args(%a = %t) -> tensor<2x2xi32> {
    %e = vector.transfer_read %a[%c0, %c0], %pad {permutation_map = affine_map<(d0, d1) -> (d1, d0)>} : tensor<2x2xi32>, vector<2x2xi32>
    %b = vector.transfer_write %e, %a[%c0, %c0] : vector<2x2xi32>, tensor<2x2xi32>
    scf.yield %b : tensor<2x2xi32>
  }
  return %r : tensor<2x2xi32>
}
