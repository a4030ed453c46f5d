func.func @past_the_end(%buffer: memref<2x3xf32>, %x: f32, %i: i32) -> (f32, f32) {
  %one = arith.constant 1 : i32
  %five = arith.constant 5 : i32
  %outside = amdgpu.raw_buffer_load %buffer[%one, %five] : memref<2x3xf32>, i32, i32 -> f32
  %inside = amdgpu.raw_buffer_load {boundsCheck = false} %buffer[%one, %i] sgprOffset %one : memref<2x3xf32>, i32, i32 -> f32
  amdgpu.raw_buffer_store {indexOffset = 2 : i32} %x -> %buffer[%one, %one] : f32 -> memref<2x3xf32>, i32, i32
  amdgpu.raw_buffer_atomic_fadd %x -> %buffer[%five, %one] : f32 -> memref<2x3xf32>, i32, i32
  amdgpu.raw_buffer_atomic_fmax %x -> %buffer[%one, %one] sgprOffset %five : f32 -> memref<2x3xf32>, i32, i32
  return %outside, %inside : f32, f32
}

// -----

func.func @atomics(%buffer: memref<3xi32>, %x: i32, %y: i32) -> (i32, vector<2xi32>) {
  %three = arith.constant 3 : i32
  amdgpu.raw_buffer_atomic_smax %x -> %buffer[%three] : i32 -> memref<3xi32>, i32
  amdgpu.raw_buffer_atomic_umin %y -> %buffer[%three] : i32 -> memref<3xi32>, i32
  %old = amdgpu.raw_buffer_atomic_cmpswap %x, %y -> %buffer[%three] : i32 -> memref<3xi32>, i32
  %pair = amdgpu.raw_buffer_load %buffer[%three] : memref<3xi32>, i32 -> vector<2xi32>
  return %old, %pair : i32, vector<2xi32>
}

// -----

func.func @waits() {
  amdgpu.lds_barrier
  amdgpu.lds_barrier
  amdgpu.memory_counter_wait load(3) ds(0)
  amdgpu.memory_counter_wait load(1) store(2) exp(4) tensor(1)
  return
}

// -----

func.func @gather(%global: memref<8x4xf32>, %local: memref<4xf32, 3>, %i: index) {
  %loose = memref.cast %global : memref<8x4xf32> to memref<?x4xf32>
  amdgpu.gather_to_lds %loose[%i, %i], %local[%i] : f32, memref<?x4xf32>, memref<4xf32, 3>
  return
}

// -----

func.func @descriptors(%base: !amdgpu.tdm_base<i16>, %rows: !amdgpu.tdm_gather_base<i16, i32>,
                       %which: vector<4xi32>, %n: index) {
  %six = arith.constant 6 : index
  %plain = amdgpu.make_dma_descriptor %base globalSize [%six, %n] globalStride [%six, 1] sharedSize [2, %six]
    : !amdgpu.tdm_base<i16> -> !amdgpu.tdm_descriptor
  amdgpu.tensor_load_to_lds %plain : !amdgpu.tdm_descriptor
  %gathered = amdgpu.make_gather_dma_descriptor %rows[%which] globalSize [%n, %six] globalStride [%six, 1] sharedSize [4, 2]
    : !amdgpu.tdm_gather_base<i16, i32>, vector<4xi32> -> !amdgpu.tdm_descriptor
  amdgpu.tensor_store_from_lds %gathered : !amdgpu.tdm_descriptor
  return
}

// -----

func.func @scales(%a: vector<32xf8E5M2>, %sum: vector<4xf32>, %table: vector<3x4xf8E8M0FNU>) -> vector<4xf32> {
  %ones = arith.constant dense<1.0> : vector<4xf8E8M0FNU>
  %p = vector.extract %table[1, 2] : f8E8M0FNU from vector<3x4xf8E8M0FNU>
  %q = vector.extract %table[2, 3] : f8E8M0FNU from vector<3x4xf8E8M0FNU>
  %left = vector.insert %p, %ones[0] : f8E8M0FNU into vector<4xf8E8M0FNU>
  %right = vector.insert %q, %ones[0] : f8E8M0FNU into vector<4xf8E8M0FNU>
  %r = amdgpu.scaled_mfma 16x16x128 (%left[0] * %a) * (%right[0] * %a) + %sum
    : vector<4xf8E8M0FNU>, vector<32xf8E5M2>, vector<4xf8E8M0FNU>, vector<32xf8E5M2>, vector<4xf32>
  return %r : vector<4xf32>
}
