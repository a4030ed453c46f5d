func.func @f(%arg0: memref<1x1x1x1xi8>, %arg1: memref<2x1xi8>, %arg2: memref<1x1x1x1xi8>) {
  %cast = memref.cast %arg0 : memref<1x1x1x1xi8> to memref<?x1x1x?xi8>
  linalg.pooling_nhwc_max_unsigned ins(%cast, %arg1 : memref<?x1x1x?xi8>, memref<2x1xi8>) outs(%arg2 : memref<1x1x1x1xi8>)
  return
}
// -----
#map = affine_map<(d0) -> (d0)>
func.func @f(%arg0: memref<1xi8>, %arg1: i8, %arg2: memref<2xi8>) {
  %cast = memref.cast %arg2 : memref<2xi8> to memref<?xi8>
  linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%cast, %cast : memref<?xi8>, memref<?xi8>) outs(%arg0 : memref<1xi8>) {
  ^bb0(%in: i8, %in_0: i8, %out: i8):
    linalg.yield %arg1 : i8
  }
  return
}
// -----
func.func @f(%arg0: memref<1xi1>) -> memref<2xi1> {
  %cast = memref.cast %arg0 : memref<1xi1> to memref<?xi1>
  %cast_0 = memref.cast %cast : memref<?xi1> to memref<2xi1>
  return %cast_0 : memref<2xi1>
}
// -----
func.func @f(%arg0: memref<2xi8>) -> memref<1xi8> {
  %cast = memref.cast %arg0 : memref<2xi8> to memref<?xi8>
  %cast_0 = memref.cast %cast : memref<?xi8> to memref<1xi8>
  return %cast_0 : memref<1xi8>
}
// -----
func.func @f(%arg0: memref<1xi8>) -> memref<2xi8> {
  %cast = memref.cast %arg0 : memref<1xi8> to memref<?xi8>
  %cast_0 = memref.cast %cast : memref<?xi8> to memref<2xi8>
  return %cast_0 : memref<2xi8>
}
// -----
func.func @f(%arg0: memref<?xi8, strided<[?], offset: ?>>, %arg1: index) -> vector<2xi8> {
  %cast = memref.cast %arg0 : memref<?xi8, strided<[?], offset: ?>> to memref<?xi8>
  %0 = vector.load %cast[%arg1] : memref<?xi8>, vector<2xi8>
  return %0 : vector<2xi8>
}
