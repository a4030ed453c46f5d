func.func @f(%arg0: tensor<3x2x2xi1, {bounds = [64, 64, 64]}>, %arg1: vector<1xi1>) -> (vector<1xi1>, vector<4x[1]x[4]xi1>, memref<3x3x3xi1>, tensor<3x2x2xi1, {bounds = [64, 64, 64]}>, tensor<5xindex, "tiled">) {
  %cst = arith.constant dense<false> : tensor<3x2x2xi1, {bounds = [64, 64, 64]}>
  %c2 = arith.constant 2 : index
  %c1 = arith.constant 1 : index
  %c1_0 = arith.constant 1 : index
  %0 = vector.step : vector<1xindex>
  %1 = vector.gather %cst[%c1_0, %c1, %c2] [%0], %arg1, %arg1 : tensor<3x2x2xi1, {bounds = [64, 64, 64]}>, vector<1xindex>, vector<1xi1>, vector<1xi1> into vector<1xi1>
  %2 = vector.constant_mask [2, 1, 4] : vector<4x[1]x[4]xi1>
  %alloc = memref.alloc() : memref<3x3x3xi1>
  %true = arith.constant true
  %3 = scf.if %true -> (tensor<3x2x2xi1, {bounds = [64, 64, 64]}>) {
    %broadcasted = linalg.broadcast ins(%cst : tensor<3x2x2xi1, {bounds = [64, 64, 64]}>) outs(%arg0 : tensor<3x2x2xi1, {bounds = [64, 64, 64]}>) dimensions = [] 
    scf.yield %broadcasted : tensor<3x2x2xi1, {bounds = [64, 64, 64]}>
  } else {
    scf.yield %cst : tensor<3x2x2xi1, {bounds = [64, 64, 64]}>
  }
  %c-1 = arith.constant -1 : index
  %c1_1 = arith.constant 1 : index
  %4 = ub.poison : index
  %from_elements = tensor.from_elements %c-1, %c1_1, %c1_1, %c1_0, %4 : tensor<5xindex, "tiled">
  return %1, %2, %alloc, %3, %from_elements : vector<1xi1>, vector<4x[1]x[4]xi1>, memref<3x3x3xi1>, tensor<3x2x2xi1, {bounds = [64, 64, 64]}>, tensor<5xindex, "tiled">
}
