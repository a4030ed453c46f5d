func.func @f(%arg0: i13, %arg1: tensor<1x?xi13>) -> (tensor<2xi13>, tensor<2xi1>, tensor<2xi32>) {
  %splat = tensor.splat %arg0 : tensor<2xi13>
  %c2 = arith.constant 2 : index
  %pack = linalg.pack %splat inner_dims_pos = [0] inner_tiles = [%c2] into %arg1 : tensor<2xi13> -> tensor<1x?xi13>
  %unpack = linalg.unpack %pack inner_dims_pos = [0] inner_tiles = [%c2] into %splat : tensor<1x?xi13> -> tensor<2xi13>
  %0 = arith.trunci %unpack : tensor<2xi13> to tensor<2xi7>
  %1 = arith.extsi %0 : tensor<2xi7> to tensor<2xi8>
  %2 = arith.extui %1 : tensor<2xi8> to tensor<2xi13>
  %3 = arith.trunci %2 overflow<nuw> : tensor<2xi13> to tensor<2xi8>
  %4 = arith.extsi %3 : tensor<2xi8> to tensor<2xi16>
  %5 = arith.extsi %3 : tensor<2xi8> to tensor<2xi16>
  %6 = arith.cmpi ne, %5, %4 : tensor<2xi16>
  %7 = arith.extui %5 : tensor<2xi16> to tensor<2xi32>
  %8 = arith.extui %4 : tensor<2xi16> to tensor<2xi32>
  %9 = arith.xori %7, %8 : tensor<2xi32>
  return %splat, %6, %9 : tensor<2xi13>, tensor<2xi1>, tensor<2xi32>
}
