// kind: crash
// rule: arith.addi::fold
// signature: builtin.sparse_elements-reader-b198
// also: arith.addui_extended-fold-ed3f arith.andi-fold-b2a3 arith.ceildivsi-fold-47ec arith.ceildivui-fold-4574 arith.cmpi-fold-0d62 arith.divsi-fold-9172 arith.divui-fold-c287 arith.floordivsi-fold-f242 arith.maxsi-fold-c412 arith.maxui-fold-00f4 arith.minsi-fold-f17d arith.minui-fold-6d4b arith.muli-fold-37a1 arith.mulsi_extended-fold-4477 arith.mului_extended-fold-62ad arith.ori-fold-98af arith.remsi-fold-36b7 arith.remui-fold-1a86 arith.shli-fold-16f5 arith.shrsi-fold-5166 arith.shrui-fold-9ed4 arith.xori-fold-c9f7 math.absi-fold-3f1a math.ctlz-fold-1bcf math.ctpop-fold-e557 math.cttz-fold-3eae math.ipowi-fold-8b5b
// fault: The zero of a sparse constant of index elements is made with the bit width of a type that has none.
// cause: SparseElementsAttr::getZeroAPInt
// releases: 16 19 21 22
// confirmed: mlir-opt -canonicalize crashes
// input: ordinary
// report: no report found
// source: campaign
func.func @f() -> tensor<2xindex> {
  %a = arith.constant sparse<1, 7> : tensor<2xindex>
  %r = arith.addi %a, %a : tensor<2xindex>
  return %r : tensor<2xindex>
}
