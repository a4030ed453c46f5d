func.func @handles(%a: !transform.any_op, %b: !transform.any_op) -> !transform.any_op {
  %one = transform.merge_handles %a : !transform.any_op
  %both = transform.merge_handles deduplicate %one, %b : !transform.any_op
  return %both : !transform.any_op
}
