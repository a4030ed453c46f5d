func.func @f(%arg0: index) -> (index, index) {
  %c-3387373934203769188 = arith.constant -3387373934203769188 : index
  %c1 = arith.constant 1 : index
  %0 = index.ceildivu %c-3387373934203769188, %c1
  %1:2 = scf.index_switch %arg0 -> index, index 
  default {
    %2 = index.shru %0, %c1
    scf.yield %2, %2 : index, index
  }
  return %1#0, %1#1 : index, index
}
