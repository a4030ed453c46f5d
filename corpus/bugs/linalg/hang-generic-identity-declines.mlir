// kind: hang
// rule: EraseIdentityLinalgOp
// signature: linalg-EraseIdentityLinalgOp-0edd
// fault: The pattern builds a cast for the first result and then gives up on the second, so the driver never reaches a fixed point.
// cause: EraseIdentityLinalgOp
// releases: 16? 19? 21? 22
// confirmed: mlir-opt -canonicalize=test-convergence fails
// input: ordinary
// report: no report found
// source: campaign
#same = affine_map<(i) -> (i)>
func.func @two(%t: tensor<?xi32>, %v: i32, %a: tensor<?xi32, "packed">, %b: tensor<?xi32>) -> (tensor<?xi32, "packed">, tensor<?xi32>) {
  %r:2 = linalg.generic {indexing_maps = [#same, #same, #same], iterator_types = ["parallel"]} ins(%t : tensor<?xi32>) outs(%a, %b : tensor<?xi32, "packed">, tensor<?xi32>) {
  ^bb0(%x: i32, %p: i32, %q: i32):
    linalg.yield %x, %v : i32, i32
  } -> (tensor<?xi32, "packed">, tensor<?xi32>)
  return %r#0, %r#1 : tensor<?xi32, "packed">, tensor<?xi32>
}
