!pointer = !ptr.ptr<#ptr.generic_space>
func.func @offsets(%p: !pointer, %n: index) -> !pointer {
  %zero = arith.constant 0 : i32
  %a = ptr.ptr_add %p, %zero : !pointer, i32
  %b = ptr.ptr_add inbounds %a, %n : !pointer, index
  return %b : !pointer
}

// -----

!pointer = !ptr.ptr<#ptr.generic_space>
func.func @lanes(%p: !pointer, %n: vector<2xi64>) -> vector<2x!pointer> {
  %zeros = arith.constant dense<0> : vector<2xi64>
  %a = ptr.ptr_add %p, %n : !pointer, vector<2xi64>
  %b = ptr.ptr_add %a, %zeros : vector<2x!pointer>, vector<2xi64>
  return %b : vector<2x!pointer>
}

// -----

!pointer = !ptr.ptr<#ptr.generic_space>
!buffer = memref<?xi32, #ptr.generic_space>
func.func @round_trips(%m: !buffer, %p: !pointer) -> (!buffer, !pointer) {
  %address = ptr.to_ptr %m : !buffer -> !pointer
  %sizes = ptr.get_metadata %m : !buffer
  %same = ptr.from_ptr %address metadata %sizes : !pointer -> !buffer
  %view = ptr.from_ptr %p : !pointer -> memref<i32, #ptr.generic_space>
  %back = ptr.to_ptr %view : memref<i32, #ptr.generic_space> -> !pointer
  return %same, %back : !buffer, !pointer
}
