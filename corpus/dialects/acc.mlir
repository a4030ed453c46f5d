func.func @transfers(%host: memref<3xi32>, %maybe: i1, %queue: i32) {
  %yes = arith.constant true
  %no = arith.constant false
  %made = acc.copyin varPtr(%host : memref<3xi32>) -> memref<3xi32>
  acc.enter_data if(%yes) async(%queue : i32) dataOperands(%made : memref<3xi32>)
  %fresh = acc.update_device varPtr(%host : memref<3xi32>) -> memref<3xi32>
  acc.update if(%no) dataOperands(%fresh : memref<3xi32>)
  acc.update if(%maybe) dataOperands(%fresh : memref<3xi32>)
  %device = acc.getdeviceptr varPtr(%host : memref<3xi32>) -> memref<3xi32>
  acc.exit_data if(%yes) dataOperands(%device : memref<3xi32>)
  acc.delete accPtr(%device : memref<3xi32>)
  return
}

// -----

func.func @host_data(%host: memref<f64>, %x: f64) {
  %yes = arith.constant true
  %device = acc.use_device varPtr(%host : memref<f64>) -> memref<f64>
  acc.host_data if(%yes) dataOperands(%device : memref<f64>) {
    memref.store %x, %device[] : memref<f64>
    acc.terminator
  }
  return
}

// -----

func.func @atomics(%cell: memref<i64>, %x: i64) {
  acc.atomic.update %cell : memref<i64> {
  ^bb0(%old: i64):
    acc.yield %x : i64
  }
  acc.atomic.update %cell : memref<i64> {
  ^bb0(%old: i64):
    %new = arith.xori %old, %x : i64
    acc.yield %new : i64
  }
  return
}

// -----

func.func @environment(%queue: i32) {
  acc.kernel_environment wait({%queue : i32}) {
  ^bb0:
  }
  return
}

// -----

func.func @capture(%cell: memref<i32>, %copy: memref<i32>, %x: i32) {
  acc.atomic.capture {
    acc.atomic.update %cell : memref<i32> {
    ^bb0(%old: i32):
      %new = arith.muli %old, %x : i32
      acc.yield %new : i32
    }
    acc.atomic.read %copy = %cell : memref<i32>, memref<i32>, i32
  }
  return
}
