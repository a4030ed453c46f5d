llvm.func @g() attributes {memory_effects = #llvm.memory_effects<other = none, argMem = none, inaccessibleMem = none, errnoMem = none, targetMem0 = none, targetMem1 = none>}
llvm.func @h()
llvm.func @f() {
  llvm.call @g() : () -> ()
  llvm.call @h() : () -> ()
  llvm.return
}
// -----
llvm.func @g() attributes {memory_effects = #llvm.memory_effects<other = none, argMem = none, inaccessibleMem = none, errnoMem = none, targetMem0 = none, targetMem1 = none>}
llvm.func @h()
llvm.func @f() {
  llvm.call @g() : () -> ()
  llvm.call @h() {memory_effects = #llvm.memory_effects<other = none, argMem = none, inaccessibleMem = none, errnoMem = none, targetMem0 = none, targetMem1 = none>} : () -> ()
  llvm.return
}
