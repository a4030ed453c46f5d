func.func @f(%arg0: i32, %arg1: i1, %arg2: f64, %arg3: memref<2x?xf32>, %arg4: tensor<?xvector<2xi32>>, %arg5: tensor<2xindex>, %arg6: index, %arg7: tensor<?x1xindex>) -> (i32, f64, tensor<?xindex>) {
  %true = arith.constant true
  %0 = arith.xori %arg1, %true : i1
  %c1_i32 = arith.constant 1 : i32
  %1 = arith.select %0, %arg0, %c1_i32 : i32
  %cast = memref.cast %arg3 : memref<2x?xf32> to memref<?x?xf32>
  linalg.fill_rng_2d ins(%arg2, %arg2, %1 : f64, f64, i32) outs(%cast : memref<?x?xf32>)
  %2 = arith.select %arg1, %1, %arg0 : i32
  %cst = arith.constant 0x7FF8000000000000 : f64
  %3 = arith.addf %cst, %arg2 : f64
  %cast_0 = tensor.cast %arg5 : tensor<2xindex> to tensor<?xindex>
  %pack = linalg.pack %cast_0 padding_value(%arg6 : index) inner_dims_pos = [0] inner_tiles = [1] into %arg7 : tensor<?xindex> -> tensor<?x1xindex>
  %cast_1 = tensor.cast %arg5 : tensor<2xindex> to tensor<?xindex>
  %unpack = linalg.unpack %pack inner_dims_pos = [0] inner_tiles = [1] into %cast_1 : tensor<?x1xindex> -> tensor<?xindex>
  return %2, %3, %unpack : i32, f64, tensor<?xindex>
}
