func.func @f(%arg0: !ptr.ptr<#ptr.generic_space>) -> vector<!ptr.ptr<#ptr.generic_space>> {
  %cst = arith.constant dense<0> : vector<i8>
  %0 = ptr.ptr_add %arg0, %cst : !ptr.ptr<#ptr.generic_space>, vector<i8>
  return %0 : vector<!ptr.ptr<#ptr.generic_space>>
}
