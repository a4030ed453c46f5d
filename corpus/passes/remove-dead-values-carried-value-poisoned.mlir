// kind: miscompile
// pipeline: remove-dead-values
// rule: remove-dead-values
// signature: scf.for-remove_dead_values-a168
// op: scf.for
// fault: Beside dead ops on the metadata of a buffer, the value that a loop yields is taken for dead; for from = 1 and to = 2 the result is 2 and becomes poison.
// cause: RemoveDeadValues, or the liveness analysis that it runs
// releases: 16? 21 22
// confirmed: mlir-opt prints a loop that yields ub.poison
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%m: memref<?x?x?xi8>, %from: i8, %to: i8) -> i8 {
  %r = scf.for %i = %from to %to step %from iter_args(%a = %to) -> i8 : i8 {
    %base, %offset, %sizes:3, %strides:3 = memref.extract_strided_metadata %m : memref<?x?x?xi8> -> memref<i8>, index, index, index, index, index, index, index
    %view = memref.reinterpret_cast %base to offset: [%offset], sizes: [1], strides: [1] : memref<i8> to memref<1xi8, strided<[1], offset: ?>>
    scf.yield %a : i8
  }
  return %r : i8
}
