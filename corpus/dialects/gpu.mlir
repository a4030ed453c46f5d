func.func @launch(%n: index, %out: memref<?x?xi32>, %x: i32) {
  %one = arith.constant 1 : index
  %four = arith.constant 4 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %one, %gz = %one)
             threads(%tx, %ty, %tz) in (%sx = %four, %sy = %one, %sz = %n) {
    %sum = gpu.all_reduce add %x {} : (i32) -> i32
    %least = gpu.subgroup_reduce minsi %sum : (i32) -> i32
    gpu.barrier
    gpu.barrier
    memref.store %least, %out[%by, %tx] : memref<?x?xi32>
    gpu.terminator
  }
  return
}

// -----

func.func @lanes(%x: f32, %lane: i32) -> (f32, f32, f32) {
  %alone = gpu.subgroup_reduce mul %x cluster(size = 1) : (f32) -> f32
  %pairs = gpu.subgroup_reduce maxnumf %alone cluster(size = 2, stride = 4) : (f32) -> f32
  %first = gpu.subgroup_broadcast %pairs, first_active_lane : f32
  %chosen = gpu.subgroup_broadcast %first, specific_lane %lane : f32
  %width = arith.constant 32 : i32
  %other, %valid = gpu.shuffle xor %x, %lane, %width : f32
  return %pairs, %chosen, %other : f32, f32, f32
}

// -----

func.func @copies(%host: memref<6xi16>, %device: memref<?xi16>, %x: i16) {
  %loose = memref.cast %host : memref<6xi16> to memref<?xi16>
  gpu.memset %loose, %x : memref<?xi16>, i16
  gpu.memcpy %device, %loose : memref<?xi16>, memref<?xi16>
  return
}

// -----

func.func @scratch(%host: memref<2x?xf32>, %n: index, %ready: !gpu.async.token) -> index {
  %buffer, %made = gpu.alloc async [%ready] (%n) : memref<2x?xf32>
  %copied = gpu.memcpy async [%made] %buffer, %host : memref<2x?xf32>, memref<2x?xf32>
  %freed = gpu.dealloc async [%copied] %buffer : memref<2x?xf32>
  gpu.wait [%freed]
  %other = gpu.alloc (%n) : memref<2x?xf32>
  %one = arith.constant 1 : index
  %size = memref.dim %other, %one : memref<2x?xf32>
  return %size : index
}

// -----

func.func @waits(%a: !gpu.async.token) -> !gpu.async.token {
  %now = gpu.wait async
  %both = gpu.wait async [%now, %a]
  %again = gpu.wait async [%both]
  gpu.wait
  return %again : !gpu.async.token
}

// -----

// Only a loop with a mapping keeps a dimension of one iteration.
func.func @mapped(%out: memref<1x4xindex>) {
  scf.forall (%i, %j) in (1, 4) {
    %id = gpu.thread_id x
    memref.store %id, %out[%i, %j] : memref<1x4xindex>
  } {mapping = [#gpu.thread<y>, #gpu.thread<x>]}
  return
}
