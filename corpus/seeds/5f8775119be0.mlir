func.func @f(%arg0: vector<2x2xi8>) -> (vector<2x2xf32>, vector<2x2xi8>, i1) {
  %0 = vector.shape_cast %arg0 : vector<2x2xi8> to vector<2x2xi8>
  %1 = arith.sitofp %0 : vector<2x2xi8> to vector<2x2xf32>
  %2 = arith.fptosi %1 : vector<2x2xf32> to vector<2x2xi8>
  %3 = ub.poison : i1
  %false = arith.constant false
  %true = arith.constant true
  %4 = scf.if %false -> (i1) {
    scf.yield %false : i1
  } else {
    %5 = arith.select %3, %false, %true : i1
    scf.yield %5 : i1
  }
  return %1, %2, %4 : vector<2x2xf32>, vector<2x2xi8>, i1
}
