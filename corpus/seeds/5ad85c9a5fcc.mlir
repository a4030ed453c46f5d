#map = affine_map<(d0, d1, d2) -> (d1, d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d2)>
func.func @f(%arg0: tensor<?x1x1xi8, "packed">, %arg1: tensor<1xindex>, %arg2: vector<1x1x3xi16>, %arg3: vector<i16>, %arg4: index, %arg5: vector<1xindex>, %arg6: tensor<?xindex>) -> (vector<1x3xi16>, vector<3xindex>, tensor<?xindex>) {
  %0 = shape.shape_of %arg0 : tensor<?x1x1xi8, "packed"> -> tensor<3xindex>
  %1 = shape.broadcast %0, %arg1 : tensor<3xindex>, tensor<1xindex> -> tensor<?xindex>
  %2 = vector.broadcast %arg3 : vector<i16> to vector<1x1xi16>
  %cst = arith.constant dense<0> : vector<1x3xi16>
  %3 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction", "parallel"], kind = #vector.kind<add>} %arg2, %2, %cst : vector<1x1x3xi16>, vector<1x1xi16> into vector<1x3xi16>
  %cst_0 = arith.constant dense<-1> : vector<1x3xi16>
  %4 = arith.addi %cst_0, %3 : vector<1x3xi16>
  %c0 = arith.constant 0 : index
  %5 = vector.constant_mask [3] : vector<3xi1>
  %6 = vector.broadcast %arg5 : vector<1xindex> to vector<3xindex>
  %7 = vector.mask %5, %6 { vector.transfer_read %1[%c0], %arg4 {in_bounds = [true]} : tensor<?xindex>, vector<3xindex> } : vector<3xi1> -> vector<3xindex>
  %8 = vector.mask %5 { vector.transfer_write %7, %arg6[%c0] {in_bounds = [true]} : vector<3xindex>, tensor<?xindex> } : vector<3xi1> -> tensor<?xindex>
  return %4, %6, %8 : vector<1x3xi16>, vector<3xindex>, tensor<?xindex>
}
