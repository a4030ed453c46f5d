// kind: invalid
// rule: FoldRank
// signature: mpi.comm_rank-FoldRank-e3d0
// fault: A known rank becomes a constant of type `index`, though the op gives an `i32`.
// cause: FoldRank
// releases: 16? 19? 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: campaign
module attributes {mpi.dlti = #dlti.map<"MPI:comm_world_rank" = 2>} {
  func.func @rank() -> i32 {
    %world = mpi.comm_world : !mpi.comm
    %rank = mpi.comm_rank(%world) : i32
    return %rank : i32
  }
}
