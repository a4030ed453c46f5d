func.func @f(%arg0: i32) {
  %alloc = memref.alloc() : memref<i32>
  %0 = vector.constant_mask [1] : vector<1xi1>
  %1 = vector.transfer_read %alloc[], %arg0, %0 : memref<i32>, vector<i32>
  vector.transfer_write %1, %alloc[], %0 : vector<i32>, memref<i32>
  return
}
