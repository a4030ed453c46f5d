func.func @f() -> (vector<1xi1>, vector<1x1xi1>, !shape.witness) {
  %cst = arith.constant dense<false> : vector<1xi1>
  %0 = vector.bitcast %cst : vector<1xi1> to vector<1xi1>
  %1 = vector.shape_cast %0 : vector<1xi1> to vector<1x1x1x1xi1>
  %2 = vector.bitcast %1 : vector<1x1x1x1xi1> to vector<1x1x1x1xi1>
  %true = arith.constant true
  %3 = shape.cstr_require %true, "required"
  %4:2 = shape.assuming %3 -> (!shape.witness, !shape.witness) {
    shape.assuming_yield %3, %3 : !shape.witness, !shape.witness
  }
  %5 = vector.shape_cast %2 : vector<1x1x1x1xi1> to vector<1x1x1x1xi1>
  %6 = vector.shape_cast %5 : vector<1x1x1x1xi1> to vector<1x1xi1>
  return %0, %6, %4#0 : vector<1xi1>, vector<1x1xi1>, !shape.witness
}
