// kind: miscompile
// rule: InferIntRangeInterface
// signature: arith.ceildivsi-InferIntRangeInterface-7ccf
// also: index.ceildivs-InferIntRangeInterface-50cc affine.apply-InferIntRangeInterface-9e54
// misleads: int-range-optimizations
// fault: The least integer, divided upwards by a positive number, is taken to be positive. index.ceildivs and a ceildiv in affine.apply share this.
// cause: intrange::inferCeilDivS
// confirmed: mlir-opt -int-range-optimizations folds a false comparison of the result to true
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/115293
// source: campaign
func.func @f(%a: i8, %b: i8) {
  %0 = arith.ceildivsi %a, %b : i8
  return
}
