func.func @crossed(%x: index) -> index {
  %high = index.constant 4
  %low = index.constant 16
  %min = index.mins %x, %high
  %r = index.maxs %min, %low
  return %r : index
}

// -----

func.func @negative_has_room(%x: index) -> index {
  %high = index.constant 16
  %low = index.constant 4
  %min = index.mins %x, %high
  %r = index.maxs %min, %low
  return %r : index
}
