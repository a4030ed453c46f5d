// kind: crash
// rule: CmpFIntToFPConst
// signature: arith.cmpf-CmpFIntToFPConst-bdb7
// fault: The predicates true and false reach an unreachable case when a converted integer is compared with a constant.
// cause: CmpFIntToFPConst
// releases: 16 19 22
// confirmed: mlir-opt -canonicalize crashes
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%x: i8) -> i1 {
  %k = arith.constant 2.5 : f32
  %real = arith.uitofp %x : i8 to f32
  %r = arith.cmpf false, %real, %k : f32
  return %r : i1
}
