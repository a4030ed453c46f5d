// kind: miscompile
// rule: ExtractFromTensorGenerate
// signature: tensor.extract-ExtractFromTensorGenerate-5ec2
// fault: The body of a generate is copied to where an element is extracted, so its load moves past a store.
// cause: ExtractFromTensorGenerate
// releases: 16 19 21 22
// confirmed: mlir-runner prints 1 before and 9 after, for m = [1, 2] and v = 9
// input: ordinary
// report: no report found
// source: campaign
func.func @snapshot(%m: memref<2xi32>, %v: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %copy = tensor.generate {
  ^bb0(%i: index):
    %x = memref.load %m[%i] : memref<2xi32>
    tensor.yield %x : i32
  } : tensor<2xi32>
  memref.store %v, %m[%c0] : memref<2xi32>
  %r = tensor.extract %copy[%c0] : tensor<2xi32>
  return %r : i32
}
