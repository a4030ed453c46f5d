// kind: invalid
// rule: AlwaysTrueOrFalseIf
// signature: affine.if-verifier-05b4
// also: affine.if-AlwaysTrueOrFalseIf-4cf5
// fault: A result of affine.if that served as a dimension is replaced by a value that may not.
// cause: isValidDim
// releases: 16? 19? 21? 22
// confirmed: trace: the IR after the step fails to verify, and a later step repairs it
// report: no report found
// source: campaign
// disputed: It is the verifier that objects to a sound replacement, and only between two steps.
#set = affine_set<()[s0] : (s0 == 0)>
#set1 = affine_set<() : (1 == 0)>
#set2 = affine_set<(d0) : (d0 >= 0)>
func.func @f(%arg0: i1, %arg1: memref<index>, %arg2: index) {
  affine.if #set()[%arg2] {
    %0 = affine.if #set1() -> index {
      affine.yield %arg2 : index
    } else {
      %1 = arith.select %arg0, %arg2, %arg2 : index
      affine.yield %1 : index
    }
    affine.if #set2(%0) {
    }
    memref.store %arg2, %arg1[] : memref<index>
  }
  return
}
