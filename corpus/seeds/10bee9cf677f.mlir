func.func @f(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: vector<1x5xi32>, %arg5: tensor<?x7xi32>) -> (vector<1xi32>, tensor<?x7xi32>) {
  %0 = vector.from_elements %arg0, %arg1, %arg2, %arg3 : vector<4xi32>
  %1 = vector.shuffle %0, %0 [3] : vector<4xi32>, vector<4xi32>
  %cst = arith.constant dense_resource<r5420x20> : tensor<1x5xi32>
  %c0 = arith.constant 0 : index
  %c0_0 = arith.constant 0 : index
  %2 = vector.transfer_write %arg4, %cst[%c0, %c0_0] {in_bounds = [true, true]} : vector<1x5xi32>, tensor<1x5xi32>
  %extracted_slice = tensor.extract_slice %2[0, 0] [1, 4] [1, 1] : tensor<1x5xi32> to tensor<1x4xi32>
  %inserted_slice = tensor.insert_slice %extracted_slice into %arg5[1, 2] [1, 4] [1, 1] : tensor<1x4xi32> into tensor<?x7xi32>
  return %1, %inserted_slice : vector<1xi32>, tensor<?x7xi32>
}

{-#
  dialect_resources: {
    builtin: {
      r5420x20: "0x10000000F786855A9D0B4F3524A7553CCA8796445FE3766A"
    }
  }
#-}
