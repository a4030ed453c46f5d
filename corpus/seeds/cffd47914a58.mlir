func.func @f(%arg0: index, %arg1: !shape.size, %arg2: !shape.size, %arg3: vector<4x1x1xindex>, %arg4: !shape.size) -> (index, index, index, vector<3x1xindex>, !shape.size, !shape.size) {
  %c37 = arith.constant 37 : index
  %0:3 = affine.delinearize_index %c37 into (3, 4, 6) : index, index, index
  %c4 = arith.constant 4 : index
  %1 = shape.div %0#1, %c4 : index, index -> !shape.size
  %2 = affine.linearize_index [%0#2, %0#2, %0#2] by (4, %arg0, 2) : index
  %3:4 = affine.delinearize_index %2 into (2, 4, %arg0, 2) : index, index, index, index
  %4 = shape.min %arg1, %arg2 : !shape.size, !shape.size -> !shape.size
  %5 = vector.broadcast %arg3 : vector<4x1x1xindex> to vector<4x3x1xindex>
  %6 = vector.extract %5[2] : vector<3x1xindex> from vector<4x3x1xindex>
  %7 = scf.execute_region -> !shape.size {
    %8 = shape.meet %1, %arg4 : !shape.size, !shape.size -> !shape.size
    scf.yield %8 : !shape.size
  }
  return %0#0, %3#2, %3#3, %6, %7, %4 : index, index, index, vector<3x1xindex>, !shape.size, !shape.size
}
