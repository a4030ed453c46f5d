func.func @f(%arg0: index) -> i1 {
  %0 = arith.index_castui %arg0 : index to i1
  %1 = arith.index_castui %0 : i1 to index
  %2 = arith.index_castui %1 : index to i1
  %3 = arith.extui %2 : i1 to i16
  %4 = arith.index_castui %3 : i16 to index
  %5 = arith.index_castui %4 : index to i8
  %6 = arith.index_cast %5 : i8 to index
  %7 = arith.index_castui %6 : index to i8
  %8 = arith.index_cast %7 : i8 to index
  %9 = arith.index_cast %8 : index to i8
  %10 = arith.index_cast %9 : i8 to index
  %11 = arith.index_cast %10 : index to i8
  %12 = arith.trunci %11 overflow<nsw, nuw> : i8 to i1
  %13 = arith.extui %12 : i1 to i8
  %14 = arith.trunci %13 : i8 to i1
  %15 = arith.extsi %14 : i1 to i8
  %16 = arith.trunci %15 overflow<nsw> : i8 to i1
  return %16 : i1
}
