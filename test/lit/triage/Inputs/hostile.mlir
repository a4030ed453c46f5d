// Every string here would do something if it were taken for markup or code.
func.func @"</script><script>document.title='pwned'</script> `touch pwned` $(touch pwned)"(
    %t: tensor<6xf32, "<img src=x onerror=document.title='pwned'> ``` RUN: touch pwned CHECK: @SCRIPT@">, %v: f32)
    -> tensor<?xf32, "<img src=x onerror=document.title='pwned'> ``` RUN: touch pwned CHECK: @SCRIPT@"> {
  %low = arith.constant 3 : index
  %r = tensor.pad %t low[%low] high[1] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<6xf32, "<img src=x onerror=document.title='pwned'> ``` RUN: touch pwned CHECK: @SCRIPT@">
    to tensor<?xf32, "<img src=x onerror=document.title='pwned'> ``` RUN: touch pwned CHECK: @SCRIPT@">
  return %r : tensor<?xf32, "<img src=x onerror=document.title='pwned'> ``` RUN: touch pwned CHECK: @SCRIPT@">
}
