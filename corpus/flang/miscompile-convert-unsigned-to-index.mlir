// kind: miscompile
// lowering: fir-to-llvm-ir
// rule: ConvertAscendingIndexOptPattern
// signature: fir.convert-ConvertAscendingIndexOptPattern-210d
// fault: A widening on the way to index is dropped although it changes the signedness, so the value is extended with its sign and not with zeros.
// cause: ConvertAscendingIndexOptPattern
// confirmed: mlir-runner prints 65535 before and -1 after fir-opt -canonicalize, for x = -1
// input: ordinary
// report: no report found
// source: reading
func.func @f(%x: i8) -> index {
  %unsigned = fir.convert %x : (i8) -> ui16
  %r = fir.convert %unsigned : (ui16) -> index
  return %r : index
}
