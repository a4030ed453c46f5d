func.func @half_a_turn(%x: i64) -> i64 {
  %y = toy.rotate %x by 32 : i64
  return %y : i64
}

func.func @long_way_round(%x: i8) -> i8 {
  %once = toy.rotate %x by 7 : i8
  %twice = toy.rotate %once by 2 : i8
  return %twice : i8
}
