// kind: invalid
// rule: ptr.ptr_add::fold
// signature: ptr.ptr_add-fold-8efd
// fault: Adding a vector of zeros to one pointer folds to that pointer, and not to a vector.
// cause: ptr::PtrAddOp::fold
// releases: 16? 19? 21? 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @add_zeros(%p: !ptr.ptr<#ptr.generic_space>) -> vector<2x!ptr.ptr<#ptr.generic_space>> {
  %zeros = arith.constant dense<0> : vector<2xi64>
  %r = ptr.ptr_add %p, %zeros : !ptr.ptr<#ptr.generic_space>, vector<2xi64>
  return %r : vector<2x!ptr.ptr<#ptr.generic_space>>
}
