module attributes {dlti.dl_spec = #dlti.dl_spec<!ptr.ptr<#ptr.generic_space> = #ptr.spec<size = 32, abi = 32, preferred = 32>>} {
func.func @f(%p: !ptr.ptr<#ptr.generic_space>) -> !ptr.ptr<#ptr.generic_space> {
  %c = arith.constant 4294967296 : i64
  %r = ptr.ptr_add %p, %c : !ptr.ptr<#ptr.generic_space>, i64
  return %r : !ptr.ptr<#ptr.generic_space>
}
}
// -----
module attributes {dlti.dl_spec = #dlti.dl_spec<!ptr.ptr<#ptr.generic_space> = #ptr.spec<size = 32, abi = 32, preferred = 32>>} {
func.func @f(%p: !ptr.ptr<#ptr.generic_space>) -> !ptr.ptr<#ptr.generic_space> {
  return %p : !ptr.ptr<#ptr.generic_space>
}
}
