func.func @f() -> (tensor<?x?x?x8xi128>, vector<f32>) {
  %0 = ub.poison : tensor<?x?x?x8xi128>
  %1 = math.cttz %0 : tensor<?x?x?x8xi128>
  %cst = arith.constant dense<0xFF800000> : vector<f32>
  %2 = math.erfc %cst fastmath<ninf,nsz> : vector<f32>
  %3 = math.sqrt %2 fastmath<ninf,contract> : vector<f32>
  return %1, %3 : tensor<?x?x?x8xi128>, vector<f32>
}
