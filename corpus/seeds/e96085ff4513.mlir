func.func @f(%arg0: f32, %arg1: tensor<2xi16>, %arg2: tensor<3x1xf8E4M3FN>, %arg3: tensor<3x1x2xf8E4M3FN>, %arg4: tensor<1xf8E4M3FN>) -> (f32, f32, tensor<3x1xf8E4M3FN>, tensor<3x1x2xf8E4M3FN>) {
  %cast = tensor.cast %arg4 : tensor<1xf8E4M3FN> to tensor<?xf8E4M3FN>
  %c-1_i16 = arith.constant -1 : i16
  %c20170_i16 = arith.constant 20170 : i16
  %c27070_i16 = arith.constant 27070 : i16
  %0:2 = scf.for %arg5 = %c-1_i16 to %c20170_i16 step %c27070_i16 iter_args(%arg6 = %arg0, %arg7 = %arg0) -> (f32, f32)  : i16 {
    %4 = tensor.bitcast %arg1 : tensor<2xi16> to tensor<2xf16>
    scf.yield %arg7, %arg7 : f32, f32
  }
  %c-2 = arith.constant -2 : index
  %c2 = arith.constant 2 : index
  %1 = arith.addi %c-2, %c2 : index
  %c1_i64 = arith.constant 1 : i64
  %2 = arith.index_cast %c1_i64 : i64 to index
  %3:2 = scf.forall (%arg5, %arg6) = (1, %1) to (3, %2) step (1, 1) shared_outs(%arg7 = %arg2, %arg8 = %arg3) -> (tensor<3x1xf8E4M3FN>, tensor<3x1x2xf8E4M3FN>) {
    %cast_0 = tensor.cast %cast : tensor<?xf8E4M3FN> to tensor<?xf8E4M3FN>
    %extracted_slice = tensor.extract_slice %arg8[%arg5, %arg6, 0] [1, 1, 2] [%arg5, 1, 1] : tensor<3x1x2xf8E4M3FN> to tensor<1x1x2xf8E4M3FN>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %cast_0 into %arg7[%arg5, %arg6] [%arg5, 1] [1, 1] : tensor<?xf8E4M3FN> into tensor<3x1xf8E4M3FN>
      tensor.parallel_insert_slice %extracted_slice into %arg8[%arg5, %arg6, 0] [1, 1, 2] [%arg5, 1, 1] : tensor<1x1x2xf8E4M3FN> into tensor<3x1x2xf8E4M3FN>
    }
  }
  return %0#0, %0#1, %3#0, %3#1 : f32, f32, tensor<3x1xf8E4M3FN>, tensor<3x1x2xf8E4M3FN>
}
