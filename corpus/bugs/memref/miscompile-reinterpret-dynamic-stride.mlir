// kind: miscompile
// rule: memref.reinterpret_cast::fold
// signature: memref.reinterpret_cast-fold-54c7
// former: memref.reinterpret_cast-fold-8da8
// fault: A reinterpret_cast to its source's type is dropped although a dynamic stride in that type may get a new value.
// cause: ReinterpretCastOp::fold
// releases: 19 21 22
// confirmed: documentation gives the result the strides that are its operands, so stride = 3 reads element 3 of the buffer; the lowering shares the fold
// input: ordinary
// report: no report found
// source: campaign
func.func @restride(%m: memref<2xi32, strided<[?]>>, %stride: index) -> i32 {
  %c1 = arith.constant 1 : index
  %view = memref.reinterpret_cast %m to offset: [0], sizes: [2], strides: [%stride] : memref<2xi32, strided<[?]>> to memref<2xi32, strided<[?]>>
  %r = memref.load %view[%c1] : memref<2xi32, strided<[?]>>
  return %r : i32
}
