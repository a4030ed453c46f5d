#map = affine_map<(d0) -> (((d0 + 8) * 8 + d0 mod 8) ceildiv 8 + d0 mod 2)>
func.func @f() -> (i1, vector<1x2x1xi1>, index) {
  %0 = vector.constant_mask [1, 1] : vector<2x1xi1>
  %1 = vector.extract_strided_slice %0 {offsets = [0, 0], sizes = [2, 1], strides = [1, 1]} : vector<2x1xi1> to vector<2x1xi1>
  %2 = vector.insert_strided_slice %1, %0 {offsets = [0, 0], strides = [1, 1]} : vector<2x1xi1> into vector<2x1xi1>
  %3 = vector.shape_cast %2 : vector<2x1xi1> to vector<1x1x2xi1>
  %4 = vector.extract %3[0, 0] : vector<2xi1> from vector<1x1x2xi1>
  %5 = vector.extract %4[0] : i1 from vector<2xi1>
  %6 = vector.transpose %3, [1, 2, 0] : vector<1x1x2xi1> to vector<1x2x1xi1>
  %7 = vector.shape_cast %6 : vector<1x2x1xi1> to vector<1x2x1xi1>
  %cst = arith.constant dense<-9223372036854775807> : vector<1xindex>
  %8 = vector.extract %cst[0] : index from vector<1xindex>
  %9 = affine.apply #map(%8)
  return %5, %7, %9 : i1, vector<1x2x1xi1>, index
}
