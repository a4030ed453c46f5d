// kind: hang
// release: 21
// signature: cf.cond_br-SimplifyPassThroughCondBranch-bfee
// fault: A branch into a cycle of empty blocks is forwarded from each block to the next without end.
// report: https://github.com/llvm/llvm-project/pull/160783
func.func @f(%c: i1) {
  cf.cond_br %c, ^a, ^out
^a:
  cf.br ^b
^b:
  cf.br ^a
^out:
  return
}
