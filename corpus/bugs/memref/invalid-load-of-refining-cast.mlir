// kind: invalid
// rule: vector.load::fold
// signature: vector.load-fold-07fd
// also: linalg-memref.cast_folder-0232 linalg.add-fold-99b2 linalg.batch_matmul-fold-59b0 linalg.batch_mmt4d-fold-b7bb linalg.ceil-fold-7ac1 linalg.contract-fold-58f8 linalg.contract-fold-e2e2 linalg.conv_1d_nwc_wcf-fold-fa84 linalg.conv_2d_nchw_fchw-fold-fa4c linalg.conv_2d_ngchw_fgchw-fold-1419 linalg.conv_2d_ngchw_gfchw_q-fold-3ba7 linalg.conv_2d_nhwc_hwcf-fold-90fc linalg.conv_2d_nhwc_hwcf_q-fold-2e42 linalg.copy-fold-1435 linalg.div-fold-f530 linalg.div_unsigned-fold-024b linalg.dot-fold-a5fe linalg.erf-fold-91f3 linalg.exp-fold-5f24 linalg.matmul-fold-5282 linalg.matvec-fold-2409 linalg.max-fold-0bb4 linalg.min-fold-1275 linalg.mul-fold-3210 linalg.negf-fold-9b36 linalg.pooling_nchw_max-fold-e8e1 linalg.pooling_ncw_sum-fold-f634 linalg.pooling_nwc_max-fold-97c5 linalg.pooling_nwc_sum-fold-c8a6 linalg.powf-fold-2fd6 linalg.quantized_matmul-fold-fd83 linalg.round-fold-08b8 linalg.select-fold-3ef4 linalg.softmax-fold-40a1 linalg.square-fold-d7cc linalg.sub-fold-ee66 linalg.tanh-fold-83b6 memref.cast-fold-eba2 vector.store-fold-849b linalg.pooling_ncw_sum-fold-813c linalg.sub-fold-bb2e vector.store-fold-a0ed vector.load-fold-6016
// fault: Any ranked cast is folded into its user, even where the user is valid only for the cast's result type.
// cause: memref::foldMemRefCast
// releases: 16 19 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @load_pair(%m: memref<8xi32, strided<[?]>>, %i: index) -> vector<2xi32> {
  %dense = memref.cast %m : memref<8xi32, strided<[?]>> to memref<8xi32>
  %r = vector.load %dense[%i] : memref<8xi32>, vector<2xi32>
  return %r : vector<2xi32>
}
