// Fault: the signed bounds are compared as unsigned.
func.func @f(%x: index) -> index {
  %high = index.constant 4
  %low = index.constant -16
  %min = index.mins %x, %high
  %r = index.maxs %min, %low
  return %r : index
}
