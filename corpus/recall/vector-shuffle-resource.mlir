// kind: miscompile
// release: 21
// signature: vector.shuffle-fold-9d15
// fault: The fold reads a resource as a dense attribute, and so gives other numbers.
// report: https://github.com/llvm/llvm-project/pull/150037
func.func @f() -> vector<2xi32> {
  %a = arith.constant dense_resource<blob> : vector<2xi32>
  %s = vector.shuffle %a, %a [3, 0] : vector<2xi32>, vector<2xi32>
  return %s : vector<2xi32>
}
{-# dialect_resources: { builtin: { blob: "0x040000000500000006000000" } } #-}
