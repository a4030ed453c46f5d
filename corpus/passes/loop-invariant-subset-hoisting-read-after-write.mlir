// kind: miscompile
// pipeline: loop-invariant-subset-hoisting
// rule: loop-invariant-subset-hoisting
// signature: scf.for-loop_invariant_subset_hoisting-ca60
// op: scf.for
// fault: An extraction that follows its insertion is paired with it as if it came first; for t = [1, 2] and s = [7] the result is [7] and becomes [1].
// cause: MatchingSubsets::insertExtractionOp
// releases: 16? 19 21 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: no report found
// source: reading
func.func @f(%t: tensor<2xi32>, %s: tensor<1xi32>) -> tensor<1xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r:2 = scf.for %i = %c0 to %c1 step %c1 iter_args(%a = %t, %seen = %s) -> (tensor<2xi32>, tensor<1xi32>) {
    %b = tensor.insert_slice %s into %a[0] [1] [1] : tensor<1xi32> into tensor<2xi32>
    %e = tensor.extract_slice %b[0] [1] [1] : tensor<2xi32> to tensor<1xi32>
    %c = tensor.insert_slice %s into %b[1] [1] [1] : tensor<1xi32> into tensor<2xi32>
    scf.yield %c, %e : tensor<2xi32>, tensor<1xi32>
  }
  return %r#1 : tensor<1xi32>
}
