#rows = #xegpu.layout<lane_layout = [4, 1], lane_data = [1, 2]>
#columns = #xegpu.layout<lane_layout = [1, 4], lane_data = [1, 1]>
func.func @layouts(%x: vector<8x8xf32>) -> vector<8x8xf32> {
  %a = xegpu.convert_layout %x <{input_layout = #rows, target_layout = #columns}> : vector<8x8xf32>
  %b = xegpu.convert_layout %a <{input_layout = #columns, target_layout = #columns}> : vector<8x8xf32>
  return %b : vector<8x8xf32>
}
