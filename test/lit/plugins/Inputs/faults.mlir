// One program for each planted fault of the example dialect.
func.func @crash() -> i32 {
  %one = toy.constant 1 : i32
  %poison = ub.poison : i32
  %sum = toy.add %one, %poison : i32
  return %sum : i32
}

func.func @hang() -> tensor<2xi8> {
  %a = toy.constant dense<1> : tensor<2xi8>
  %b = toy.constant dense<2> : tensor<2xi8>
  %max = toy.max %a, %b : tensor<2xi8>
  return %max : tensor<2xi8>
}

func.func @invalid(%x: tensor<2x3xi8>) -> tensor<?x3xi8> {
  %a = toy.transpose %x : tensor<2x3xi8> to tensor<3x2xi8>
  %b = toy.transpose %a : tensor<3x2xi8> to tensor<?x3xi8>
  return %b : tensor<?x3xi8>
}

func.func @encoding(%x: tensor<2x3xi8, "e">) -> tensor<3x?xi8, "e"> {
  %a = tensor.cast %x : tensor<2x3xi8, "e"> to tensor<?x3xi8, "e">
  %b = toy.transpose %a : tensor<?x3xi8, "e"> to tensor<3x?xi8, "e">
  return %b : tensor<3x?xi8, "e">
}

func.func @miscompile(%x: i64) -> i64 {
  %a = toy.rotate %x by 32 : i64
  return %a : i64
}
