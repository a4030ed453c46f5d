// kind: miscompile
// rule: TruncFSIToFPToSIToFP
// signature: arith.truncf-TruncFSIToFPToSIToFP-0c7b
// also: arith.truncf-TruncFUIToFPToUIToFP-6974
// former: arith.truncf-TruncFSIToFPToSIToFP-0443
// fault: An integer that is rounded to a wide float and then to a narrow one is rounded only once.
// cause: TruncFSIToFPToSIToFP, TruncFUIToFPToUIToFP
// releases: 21 22
// confirmed: mlir-runner prints the bits 1509949440 before and 1509949441 after, for x = 9007199791611905
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%x: i64) -> f32 {
  %wide = arith.sitofp %x : i64 to f64
  %r = arith.truncf %wide : f64 to f32
  return %r : f32
}
