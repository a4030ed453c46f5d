// kind: miscompile
// pipeline: func.func(affine-simplify-structures)
// rule: affine-simplify-structures
// signature: affine.if-affine_simplify_structures-8f1e
// also: affine.if-affine_simplify_structures-223a affine.if-affine_simplify_structures-455a affine.if-affine_simplify_structures-4e20 affine.if-affine_simplify_structures-78eb affine.if-affine_simplify_structures-cd6c affine.if-affine_simplify_structures-d6a4 affine.if-affine_simplify_structures-24df affine.if-affine_simplify_structures-a154 affine.if-affine_simplify_structures-f863
// op: affine.if
// fault: A set that cannot be flattened loses all its constraints; for i = 1 and n = 2 the result is y and becomes x.
// cause: simplifyIntegerSet, and the constructor of FlatLinearValueConstraints
// releases: 16 19 21 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%i: index, %n: index, %x: i32, %y: i32) -> i32 {
  %r = affine.if affine_set<(d0)[s0] : (d0 mod s0 == 0)>(%i)[%n] -> i32 {
    affine.yield %x : i32
  } else {
    affine.yield %y : i32
  }
  return %r : i32
}
