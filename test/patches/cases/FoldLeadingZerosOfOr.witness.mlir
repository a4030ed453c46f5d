// Fault: a splat matches too, but the new constant is a scalar.
func.func @f(%x: vector<4xi16>) -> vector<4xi16> {
  %bits = arith.constant dense<-256> : vector<4xi16>
  %or = arith.ori %x, %bits : vector<4xi16>
  %r = math.ctlz %or : vector<4xi16>
  return %r : vector<4xi16>
}
