func.func @f(%arg0: memref<index>) -> (complex<bf16>, complex<bf16>) {
  %cst = arith.constant 0xFF80 : bf16
  %cst_0 = arith.constant -0.000000e+00 : bf16
  %0 = complex.create %cst, %cst_0 : complex<bf16>
  %1 = complex.exp %0 : complex<bf16>
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c1_1 = arith.constant 1 : index
  scf.for %arg1 = %c0 to %c1 step %c1_1 {
    %5 = complex.exp %0 : complex<bf16>
    %6 = complex.log %5 fastmath<nsz> : complex<bf16>
    %7 = complex.exp %6 : complex<bf16>
    memref.store %arg1, %arg0[] : memref<index>
  }
  %2 = complex.exp %1 : complex<bf16>
  %3 = complex.exp %2 : complex<bf16>
  %4 = complex.log %3 : complex<bf16>
  return %1, %4 : complex<bf16>, complex<bf16>
}
