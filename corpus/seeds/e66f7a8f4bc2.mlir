func.func @f(%arg0: complex<f64>, %arg1: f64, %arg2: index) -> (tensor<2x1x0x0x0xi8>, complex<f64>, f64, index) {
  %0:4 = scf.execute_region -> (tensor<2x1x0x0x0xi8>, complex<f64>, f64, index) {
    %4 = complex.re %arg0 : complex<f64>
    %5 = complex.im %arg0 fastmath<nnan,ninf,nsz> : complex<f64>
    %6 = complex.create %4, %5 : complex<f64>
    %cst = arith.constant dense<> : tensor<2x0x0x0xi8>
    %expanded = tensor.expand_shape %cst [[0, 1], [2], [3], [4]] output_shape [2, 1, 0, 0, 0] : tensor<2x0x0x0xi8> into tensor<2x1x0x0x0xi8>
    %7 = complex.re %6 fastmath<nnan,ninf> : complex<f64>
    %8 = complex.create %7, %arg1 : complex<f64>
    %9 = arith.negf %arg1 : f64
    %10 = arith.divf %7, %9 fastmath<nnan,nsz> : f64
    %c-1 = arith.constant -1 : index
    scf.yield %expanded, %8, %10, %c-1 : tensor<2x1x0x0x0xi8>, complex<f64>, f64, index
  }
  %1 = arith.addi %arg2, %0#3 : index
  %c827149477776790873 = arith.constant 827149477776790873 : index
  %2 = arith.subi %1, %c827149477776790873 overflow<nsw, nuw> : index
  %c1 = arith.constant 1 : index
  %3 = arith.addi %c1, %2 overflow<nsw, nuw> : index
  return %0#0, %0#1, %0#2, %3 : tensor<2x1x0x0x0xi8>, complex<f64>, f64, index
}
