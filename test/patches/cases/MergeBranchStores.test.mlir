func.func @same_element(%c: i1, %m: memref<?xf32>, %i: index, %a: f32, %b: f32) {
  scf.if %c {
    memref.store %a, %m[%i] : memref<?xf32>
  } else {
    memref.store %b, %m[%i] : memref<?xf32>
  }
  return
}

// -----

func.func @negative_other_element(%c: i1, %m: memref<?xf32>, %i: index, %j: index, %a: f32, %b: f32) {
  scf.if %c {
    memref.store %a, %m[%i] : memref<?xf32>
  } else {
    memref.store %b, %m[%j] : memref<?xf32>
  }
  return
}
