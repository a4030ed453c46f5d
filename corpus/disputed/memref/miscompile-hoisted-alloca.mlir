// kind: miscompile
// rule: AllocaScopeHoister
// signature: memref.alloca_scope-AllocaScopeHoister-2d7a
// fault: An alloca is moved out of the branch that guards its size.
// cause: AllocaScopeHoister
// releases: 16 19 21 22
// confirmed: mlir-opt -canonicalize prints the alloca before the scf.if
// report: no report found
// source: campaign
// disputed: The hoisting is deliberate, and nothing says that an allocation of a negative size is wrong if it is never used.
func.func private @use(memref<?xi32>)
func.func @scratch_if_any(%n: index) {
  %c0 = arith.constant 0 : index
  %any = arith.cmpi sgt, %n, %c0 : index
  scf.if %any {
    memref.alloca_scope {
      %scratch = memref.alloca(%n) : memref<?xi32>
      func.call @use(%scratch) : (memref<?xi32>) -> ()
    }
  }
  return
}
