// Every encoding in this file is also put on the tensors of other dialects.

#compressed = #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>
#narrow = #sparse_tensor.encoding<{map = (i) -> (i : compressed), posWidth = 16, crdWidth = 8}>
#blocks = #sparse_tensor.encoding<{map = (i) -> (i floordiv 2 : compressed, i mod 2 : dense)}>
func.func @vectors(%x: tensor<6xi32>) -> tensor<?xi32, #blocks> {
  %a = sparse_tensor.convert %x : tensor<6xi32> to tensor<6xi32, #compressed>
  %b = sparse_tensor.convert %a : tensor<6xi32, #compressed> to tensor<6xi32, #compressed>
  %c = sparse_tensor.convert %b : tensor<6xi32, #compressed> to tensor<6xi32, #narrow>
  %d = sparse_tensor.convert %c : tensor<6xi32, #narrow> to tensor<?xi32, #blocks>
  return %d : tensor<?xi32, #blocks>
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#csc = #sparse_tensor.encoding<{map = (i, j) -> (j : dense, i : compressed)}>
#bsr = #sparse_tensor.encoding<{
  map = (i, j) -> (i floordiv 2 : dense, j floordiv 3 : compressed, i mod 2 : dense, j mod 3 : dense)}>
func.func @levels(%x: tensor<4x6xf32, #csr>, %y: tensor<?x3xf32, #bsr>) -> (index, index, index, index) {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %columns = sparse_tensor.convert %x : tensor<4x6xf32, #csr> to tensor<4x6xf32, #csc>
  %tiles = sparse_tensor.convert %x : tensor<4x6xf32, #csr> to tensor<4x6xf32, #bsr>
  %a = sparse_tensor.lvl %columns, %zero : tensor<4x6xf32, #csc>
  %b = sparse_tensor.lvl %tiles, %one : tensor<4x6xf32, #bsr>
  %c = sparse_tensor.lvl %y, %zero : tensor<?x3xf32, #bsr>
  %d = sparse_tensor.number_of_entries %x : tensor<4x6xf32, #csr>
  return %a, %b, %c, %d : index, index, index, index
}

// -----

#csf = #sparse_tensor.encoding<{map = (i, j, k) -> (i : compressed, j : compressed, k : compressed)}>
#rotated = #sparse_tensor.encoding<{map = (i, j, k) -> (k : dense, i : compressed, j : loose_compressed)}>
#batched = #sparse_tensor.encoding<{map = (b, c, i, j) -> (b : batch, c : dense, i : dense, j : compressed)}>
func.func @higher_ranks(%x: tensor<2x3x4xi8, #csf>, %y: tensor<2x1x?x3xi8, #batched>) -> (index, tensor<2x1x?x3xi8>) {
  %two = arith.constant 2 : index
  %a = sparse_tensor.convert %x : tensor<2x3x4xi8, #csf> to tensor<2x3x4xi8, #rotated>
  %size = sparse_tensor.lvl %a, %two : tensor<2x3x4xi8, #rotated>
  %b = sparse_tensor.convert %y : tensor<2x1x?x3xi8, #batched> to tensor<2x1x?x3xi8>
  return %size, %b : index, tensor<2x1x?x3xi8>
}

// -----

#rotated = #sparse_tensor.encoding<{map = (i, j, k) -> (k : dense, i : compressed, j : loose_compressed)}>
#blocks = #sparse_tensor.encoding<{map = (i) -> (i floordiv 2 : compressed, i mod 2 : dense)}>
func.func @coordinates(%i: index, %j: index, %k: index) -> (index, index, index, index) {
  %a, %b, %c = sparse_tensor.crd_translate dim_to_lvl [%i, %j, %k] as #rotated : index, index, index
  %block, %within = sparse_tensor.crd_translate dim_to_lvl [%a] as #blocks : index, index
  %back = sparse_tensor.crd_translate lvl_to_dim [%block, %within] as #blocks : index
  return %back, %b, %c, %within : index, index, index, index
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#csc = #sparse_tensor.encoding<{map = (i, j) -> (j : dense, i : compressed)}>
func.func @reinterpret(%x: tensor<2x5xf64, #csr>) -> tensor<2x5xf64, #csr> {
  %flipped = sparse_tensor.reinterpret_map %x : tensor<2x5xf64, #csr> to tensor<5x2xf64, #csc>
  %back = sparse_tensor.reinterpret_map %flipped : tensor<5x2xf64, #csc> to tensor<2x5xf64, #csr>
  return %back : tensor<2x5xf64, #csr>
}

// -----

#coo = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
#unordered = #sparse_tensor.encoding<{
  map = (i, j) -> (i : compressed(nonunique, nonordered), j : singleton(nonordered))}>
func.func @sort(%x: tensor<?x4xf32, #unordered>) -> tensor<?x4xf32, #coo> {
  %a = sparse_tensor.reorder_coo quick_sort %x : tensor<?x4xf32, #unordered> to tensor<?x4xf32, #coo>
  %b = sparse_tensor.reorder_coo heap_sort %a : tensor<?x4xf32, #coo> to tensor<?x4xf32, #coo>
  return %b : tensor<?x4xf32, #coo>
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
!sizes = !sparse_tensor.storage_specifier<#csr>
func.func @specifier(%s: !sizes, %m: index, %n: index) -> index {
  %a = sparse_tensor.storage_specifier.set %s lvl_sz at 1 with %m : !sizes
  %b = sparse_tensor.storage_specifier.set %a val_mem_sz with %n : !sizes
  %size = sparse_tensor.storage_specifier.get %b lvl_sz at 1 : !sizes
  return %size : index
}

// -----

#dcsr = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed, j : compressed)}>
func.func @iterate(%x: tensor<3x3xi64, #dcsr>, %start: index) -> index {
  %space = sparse_tensor.extract_iteration_space %x lvls = 0 to 2
    : tensor<3x3xi64, #dcsr> -> !sparse_tensor.iter_space<#dcsr, lvls = 0 to 2>
  %total = sparse_tensor.iterate %it in %space at(%i, %j) iter_args(%sum = %start)
    : !sparse_tensor.iter_space<#dcsr, lvls = 0 to 2> -> index {
    %next = arith.addi %sum, %j : index
    sparse_tensor.yield %next : index
  }
  return %total : index
}
