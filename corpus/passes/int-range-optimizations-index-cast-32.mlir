// kind: miscompile
// pipeline: int-range-optimizations
// rule: int-range-optimizations
// signature: index.castu-int_range_optimizations-4564
// also: index.casts-int_range_optimizations-f645
// pattern: MaterializeKnownConstantValues
// op: index.castu
// fault: The range of a cast from index is worked out for 64 bits only, though the folder declines for that reason; with a 32-bit index the result is 4294967295 and becomes -1.
// cause: inferIndexCast, of the index dialect
// releases: 16? 19? 21? 22
// confirmed: mlir-opt lowers both sides with index-bitwidth=32, and folds them to those values
// input: ordinary
// report: no report found
// source: campaign
func.func @f() -> i64 {
  %all = index.constant -1
  %r = index.castu %all : index to i64
  return %r : i64
}
