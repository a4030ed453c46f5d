// kind: crash
// rule: arith.bitcast::fold
// signature: arith.bitcast-fold-b46f
// also: arith.bitcast-fold-c5f2 arith.bitcast-fold-fb8c
// former: arith.bitcast-fold-c5f2
// fault: A scalar constant that is neither poison nor a float is taken for an integer, also the undef of the llvm dialect.
// cause: BitcastOp::fold
// releases: 19 21 22
// confirmed: mlir-opt -canonicalize crashes
// input: degenerate
// report: https://github.com/llvm/llvm-project/pull/212483
// source: report
func.func @reread() -> f16 {
  %u = llvm.mlir.undef : i16
  %r = arith.bitcast %u : i16 to f16
  return %r : f16
}
