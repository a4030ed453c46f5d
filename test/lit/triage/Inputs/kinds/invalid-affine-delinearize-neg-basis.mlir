func.func @split_by_negative(%n: index) -> (index, index) {
  %z = arith.constant -3 : index
  %r:2 = affine.delinearize_index %n into (6, %z) : index, index
  return %r#0, %r#1 : index, index
}
