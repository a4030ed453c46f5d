func.func @atomics(%cell: memref<i64>, %x: i64) {
  omp.atomic.update memory_order(release) %cell : memref<i64> {
  ^bb0(%old: i64):
    omp.yield(%x : i64)
  }
  omp.atomic.update hint(contended) %cell : memref<i64> {
  ^bb0(%old: i64):
    %new = arith.xori %old, %x : i64
    omp.yield(%new : i64)
  }
  return
}

// -----

func.func @capture(%cell: memref<i32>, %copy: memref<i32>, %x: i32) {
  omp.parallel {
    omp.atomic.capture {
      omp.atomic.read %copy = %cell : memref<i32>, memref<i32>, i32
      omp.atomic.update %cell : memref<i32> {
      ^bb0(%old: i32):
        %new = arith.addi %old, %x : i32
        omp.yield(%new : i32)
      }
    }
    omp.barrier
    omp.terminator
  }
  return
}
