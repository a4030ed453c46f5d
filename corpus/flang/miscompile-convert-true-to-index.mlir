// kind: miscompile
// lowering: fir-to-llvm-ir
// rule: ForwardConstantConvertPattern
// signature: fir.convert-ForwardConstantConvertPattern-cd86
// fault: The constant true is read as signed and becomes the index -1, although the lowering extends an i1 with zeros.
// cause: ForwardConstantConvertPattern
// confirmed: mlir-runner prints 1 before and -1 after fir-opt -canonicalize
// input: ordinary
// report: no report found
// source: campaign
func.func @f() -> index {
  %true = arith.constant true
  %r = fir.convert %true : (i1) -> index
  return %r : index
}
