func.func @f(%arg0: i1) -> (i1, i1, i1) {
  %false = arith.constant false
  %0:3 = scf.if %arg0 -> (i1, i1, i1) {
    %7 = arith.cmpi ule, %false, %false : i1
    %8 = arith.sitofp %7 : i1 to bf16
    %cst = arith.constant -1.000000e+00 : bf16
    %9 = arith.cmpf false, %cst, %8 : bf16
    %true = arith.constant true
    scf.yield %9, %true, %9 : i1, i1, i1
  } else {
    %true = arith.constant true
    scf.yield %true, %arg0, %false : i1, i1, i1
  }
  %1 = arith.sitofp %0#2 : i1 to bf16
  %2 = arith.fptoui %1 : bf16 to i1
  %3 = arith.uitofp %2 : i1 to bf16
  %4 = arith.fptosi %3 : bf16 to i1
  %5 = arith.sitofp %4 : i1 to bf16
  %6 = arith.fptosi %5 : bf16 to i1
  return %0#0, %0#1, %6 : i1, i1, i1
}
