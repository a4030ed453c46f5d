// kind: miscompile
// rule: CanonicalizeContractAdd
// signature: arith-CanonicalizeContractAdd-309a
// former: arith-CanonicalizeContractAdd-a728
// fault: An addition after a contraction is moved into its accumulator whatever its kind, so with maxsi the sum becomes a maximum.
// cause: CanonicalizeContractAdd
// releases: 16 19 21 22
// confirmed: documentation has the kind combine the result with the accumulator, so a = b = [0, 1] and x = 1 give 2 before and 1 after; this kind cannot be lowered
// input: ordinary
// report: no report found
// source: campaign
#dot = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>]
func.func @largest_product_plus(%a: vector<2xi32>, %b: vector<2xi32>, %x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %max = vector.contract {indexing_maps = #dot, iterator_types = ["reduction"], kind = #vector.kind<maxsi>} %a, %b, %zero : vector<2xi32>, vector<2xi32> into i32
  %r = arith.addi %max, %x : i32
  return %r : i32
}
