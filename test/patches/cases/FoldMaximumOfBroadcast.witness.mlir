// Fault: the broadcast may also stretch a unit dimension.
func.func @f(%v: vector<1xi32>, %acc: vector<4xi32>) -> vector<4xi32> {
  %b = vector.broadcast %v : vector<1xi32> to vector<3x4xi32>
  %r = vector.multi_reduction <maxsi>, %b, %acc [0] : vector<3x4xi32> to vector<4xi32>
  return %r : vector<4xi32>
}
