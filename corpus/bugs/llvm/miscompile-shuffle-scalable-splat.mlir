// kind: miscompile
// rule: llvm.shufflevector::fold
// signature: llvm.shufflevector-fold-4218
// former: llvm.shufflevector-fold-89c5
// fault: A scalable vector of [1] is taken to have one lane, so a splat of its first lane becomes the vector itself.
// cause: ShuffleVectorOp::fold
// releases: 22
// confirmed: documentation (shufflevector in LLVM's language reference)
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%v: vector<[1]xi8>) -> vector<[1]xi8> {
  %r = llvm.shufflevector %v, %v [0] : vector<[1]xi8>
  return %r : vector<[1]xi8>
}
