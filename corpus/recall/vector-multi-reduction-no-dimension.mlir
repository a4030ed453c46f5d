// kind: miscompile
// release: 22
// signature: none
// fault: A reduction over no dimension is combined with its accumulator, although the fold for rank 1 and the lowering give the source.
// report: https://github.com/llvm/llvm-project/pull/188983
func.func @f(%v: vector<2x2xi8>, %acc: vector<2x2xi8>) -> vector<2x2xi8> {
  %r = vector.multi_reduction <add>, %v, %acc [] : vector<2x2xi8> to vector<2x2xi8>
  return %r : vector<2x2xi8>
}
