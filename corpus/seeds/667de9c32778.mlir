func.func @f(%arg0: memref<?xindex, 1>) -> (memref<1xindex, strided<[1], offset: 1>, 1>, memref<1xindex, strided<[1], offset: 1>, 1>, memref<f32>) {
  %subview = memref.subview %arg0[1] [1] [1] : memref<?xindex, 1> to memref<1xindex, strided<[1], offset: 1>, 1>
  %subview_0 = memref.subview %subview[0] [1] [1] : memref<1xindex, strided<[1], offset: 1>, 1> to memref<1xindex, strided<[1], offset: 1>, 1>
  %subview_1 = memref.subview %subview_0[0] [1] [1] : memref<1xindex, strided<[1], offset: 1>, 1> to memref<1xindex, strided<[1], offset: 1>, 1>
  %0 = ub.poison : memref<f32>
  %subview_2 = memref.subview %0[] [] [] : memref<f32> to memref<f32>
  %subview_3 = memref.subview %subview_2[] [] [] : memref<f32> to memref<f32>
  return %subview, %subview_1, %subview_3 : memref<1xindex, strided<[1], offset: 1>, 1>, memref<1xindex, strided<[1], offset: 1>, 1>, memref<f32>
}
