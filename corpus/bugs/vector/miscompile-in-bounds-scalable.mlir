// kind: miscompile
// rule: vector.transfer_read::fold
// signature: vector.transfer_read-fold-7b31
// also: vector.transfer_read-fold-be96 vector.transfer_write-fold-2dd6 vector.transfer_read-fold-fbce vector.transfer_write-fold-3045 vector.transfer_write-fold-5643 vector.transfer_read-fold-8e5e vector.transfer_read-fold-c537
// former: vector.transfer_read-fold-ac60
// fault: A scalable transfer is marked in bounds if its least length fits.
// cause: isInBounds
// releases: 16 19 21 22
// confirmed: documentation has a read past the end give the padding; for vscale = 2 the in_bounds read overruns the memref
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/213506
// source: campaign
func.func @read_padded(%m: memref<4xi32>, %pad: i32) -> vector<[4]xi32> {
  %c0 = arith.constant 0 : index
  %r = vector.transfer_read %m[%c0], %pad : memref<4xi32>, vector<[4]xi32>
  return %r : vector<[4]xi32>
}
