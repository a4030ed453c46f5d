// kind: miscompile
// rule: affine.for::fold
// signature: affine.for-fold-4b5c
// fault: The trip count of a loop whose span exceeds the signed range overflows to 0, and the loop is replaced by its initial values.
// cause: getTrivialConstantTripCount
// releases: 16 19 21 22
// confirmed: documentation (AffineOps.td): the loop covers its half-open range in 6 trips and gives b; mlir-opt -canonicalize returns a
// input: degenerate
// report: no report found
// source: campaign
func.func @f(%a: i32, %b: i32) -> i32 {
  %r = affine.for %i = -9000000000000000000 to 9000000000000000000 step 3000000000000000000 iter_args(%old = %a) -> i32 {
    affine.yield %b : i32
  }
  return %r : i32
}
