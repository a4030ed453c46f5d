func.func @messages(%data: memref<5xi64>, %tag: i32, %peer: i32) -> (!mpi.retval, !mpi.request, !mpi.request) {
  %world = mpi.comm_world : !mpi.comm
  %loose = memref.cast %data : memref<5xi64> to memref<?xi64>
  mpi.send(%loose, %tag, %peer, %world) : memref<?xi64>, i32, i32
  %status = mpi.recv(%loose, %tag, %peer, %world) : memref<?xi64>, i32, i32 -> !mpi.retval
  %sent = mpi.isend(%loose, %tag, %peer, %world) : memref<?xi64>, i32, i32 -> !mpi.request
  %received = mpi.irecv(%loose, %tag, %peer, %world) : memref<?xi64>, i32, i32 -> !mpi.request
  return %status, %sent, %received : !mpi.retval, !mpi.request, !mpi.request
}

// -----

module attributes {mpi.dlti = #dlti.map<"MPI:comm_world_rank" = 2>} {
  func.func @known_rank() -> i32 {
    %world = mpi.comm_world : !mpi.comm
    %rank = mpi.comm_rank(%world) : i32
    return %rank : i32
  }
}

// -----

func.func @rank(%group: !mpi.comm) -> (!mpi.retval, i32) {
  %status, %rank = mpi.comm_rank(%group) : !mpi.retval, i32
  return %status, %rank : !mpi.retval, i32
}
