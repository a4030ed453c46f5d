module attributes {mpi.dlti = #dlti.map<"MPI:comm_world_rank" = 2 : i64>} {
  func.func @f() -> i32 {
    %0 = mpi.comm_world : !mpi.comm
    %rank = mpi.comm_rank(%0) : i32
    return %rank : i32
  }
}
