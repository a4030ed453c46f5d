#map = affine_map<(d0) -> ((d0 floordiv 4) * 4 + d0 mod 4)>
func.func @f(%arg0: memref<index>, %arg1: index) -> (memref<index>, index) {
  %0 = ub.poison : memref<index>
  %c0 = arith.constant 0 : index
  scf.index_switch %c0 
  default {
    %8 = affine.max #map(%c0)
    memref.store %8, %arg0[] : memref<index>
  }
  %c-1_i32 = arith.constant -1 : i32
  cf.switch %c-1_i32 : i32, [
    default: ^bb1(%arg0, %arg0 : memref<index>, memref<index>),
    1: ^bb4(%arg0, %arg0 : memref<index>, memref<index>),
    4294967295: ^bb1(%arg0, %arg0 : memref<index>, memref<index>)
  ]
^bb1(%1: memref<index>, %2: memref<index>):  // 2 preds: ^bb0, ^bb0
  %3 = arith.muli %c0, %arg1 overflow<nsw> : index
  cf.switch %c-1_i32 : i32, [
    default: ^bb3,
    4294967295: ^bb2,
    0: ^bb2
  ]
^bb2:  // 2 preds: ^bb1, ^bb1
  %4 = arith.andi %3, %arg1 : index
  cf.switch %c-1_i32 : i32, [
    default: ^bb3,
    0: ^bb3,
    1: ^bb4(%2, %2 : memref<index>, memref<index>)
  ]
^bb3:  // 3 preds: ^bb1, ^bb2, ^bb2
  cf.br ^bb4(%2, %0 : memref<index>, memref<index>)
^bb4(%5: memref<index>, %6: memref<index>):  // 3 preds: ^bb0, ^bb2, ^bb3
  %7 = memref.load %6[] : memref<index>
  return %5, %7 : memref<index>, index
}
