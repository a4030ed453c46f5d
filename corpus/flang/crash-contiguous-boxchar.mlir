// kind: crash
// rule: SimplifyIsContiguousBoxOp
// signature: fir.is_contiguous_box-SimplifyIsContiguousBoxOp-56e6
// also: fir.box_total_elements-SimplifyBoxTotalElementsOp-02cf
// fault: The operand is cast to a descriptor type, although the op also takes a boxchar. fir.box_total_elements shares this.
// cause: SimplifyIsContiguousBoxOp and SimplifyBoxTotalElementsOp
// confirmed: fir-opt -canonicalize crashes
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%text: !fir.boxchar<1>) -> i1 {
  %r = fir.is_contiguous_box %text whole : (!fir.boxchar<1>) -> i1
  return %r : i1
}
