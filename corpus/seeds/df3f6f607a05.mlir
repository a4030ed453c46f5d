func.func @f() -> (vector<[3]xindex>, vector<[3]xi16>) {
  %cst = arith.constant dense<true> : vector<[3]xi1>
  %0 = arith.index_cast %cst : vector<[3]xi1> to vector<[3]xindex>
  %1 = arith.index_castui %0 : vector<[3]xindex> to vector<[3]xi1>
  %2 = arith.extui %1 : vector<[3]xi1> to vector<[3]xi16>
  %3 = arith.index_castui %2 : vector<[3]xi16> to vector<[3]xindex>
  %4 = arith.index_cast %3 : vector<[3]xindex> to vector<[3]xi32>
  %5 = arith.index_cast %4 : vector<[3]xi32> to vector<[3]xindex>
  %6 = arith.index_castui %5 : vector<[3]xindex> to vector<[3]xi16>
  %7 = arith.index_castui %6 : vector<[3]xi16> to vector<[3]xindex>
  %8 = arith.index_cast %7 : vector<[3]xindex> to vector<[3]xi16>
  return %7, %8 : vector<[3]xindex>, vector<[3]xi16>
}
