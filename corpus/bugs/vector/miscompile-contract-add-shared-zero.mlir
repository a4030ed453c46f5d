// kind: miscompile
// rule: CanonicalizeContractAdd
// signature: arith-CanonicalizeContractAdd-e0a5
// also: arith-CanonicalizeContractAdd-a33c
// former: arith-CanonicalizeContractAdd-a728
// fault: Every use of the zero accumulator in the contraction is replaced by the addend, also one as a factor.
// cause: CanonicalizeContractAdd
// releases: 16 19 21 22
// confirmed: mlir-runner prints ((0, 0), (0, 1)) before and ((0, 0), (0, 2)) after, for b = x = [[0, 0], [0, 1]]
// input: ordinary
// report: no report found
// source: reading
#matmul = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>]
func.func @zero_times_plus(%b: vector<2x2xi32>, %x: vector<2x2xi32>) -> vector<2x2xi32> {
  %zero = arith.constant dense<0> : vector<2x2xi32>
  %p = vector.contract {indexing_maps = #matmul, iterator_types = ["parallel", "parallel", "reduction"]} %zero, %b, %zero : vector<2x2xi32>, vector<2x2xi32> into vector<2x2xi32>
  %r = arith.addi %p, %x : vector<2x2xi32>
  return %r : vector<2x2xi32>
}
