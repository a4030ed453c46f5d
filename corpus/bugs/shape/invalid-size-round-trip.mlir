// kind: invalid
// rule: SizeToIndexToSizeCanonicalization
// signature: shape.index_to_size-SizeToIndexToSizeCanonicalization-52fa
// fault: index_to_size of size_to_index becomes the first operand even if that is an index.
// cause: SizeToIndexToSizeCanonicalization
// releases: 16? 19? 21? 22
// confirmed: mlir-opt -canonicalize=top-down=false fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%s: !shape.size, %n: index) -> !shape.size {
  %once = shape.size_to_index %n : index
  %r = shape.index_to_size %once
  return %r : !shape.size
}
