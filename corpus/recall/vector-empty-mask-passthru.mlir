// kind: miscompile
// release: 19
// signature: vector.mask-canonicalize-2a63
// fault: An empty mask is replaced by what it yields, and its pass-through value is lost.
// report: https://github.com/llvm/llvm-project/pull/140976
func.func @f(%m: vector<2xi1>, %p: vector<2xi8>, %v: vector<2xi8>) -> vector<2xi8> {
  %r = vector.mask %m, %p { vector.yield %v : vector<2xi8> } : vector<2xi1> -> vector<2xi8>
  return %r : vector<2xi8>
}
