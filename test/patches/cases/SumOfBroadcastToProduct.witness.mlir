// Fault: a scalable vector has vscale times as many lanes.
func.func @f(%x: i32) -> i32 {
  %v = vector.broadcast %x : i32 to vector<[4]xi32>
  %r = vector.reduction <add>, %v : vector<[4]xi32> into i32
  return %r : i32
}
