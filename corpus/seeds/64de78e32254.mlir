func.func @f(%arg0: vector<1xi33>, %arg1: i33, %arg2: vector<1x1x1xi33>, %arg3: vector<1x1xi33>) -> (i33, vector<2x1x1x3xi33>) {
  %0 = vector.reduction <maxui>, %arg0, %arg1 : vector<1xi33> into i33
  %c0 = arith.constant 0 : index
  %1 = vector.insert %arg3, %arg2 [%c0] : vector<1x1xi33> into vector<1x1x1xi33>
  %2 = vector.broadcast %1 : vector<1x1x1xi33> to vector<2x1x1x3xi33>
  return %0, %2 : i33, vector<2x1x1x3xi33>
}
