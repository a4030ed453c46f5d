func.func @f() -> tensor<?xi8, "packed"> {
  %n = arith.constant 4 : index
  %t = tensor.empty(%n) {planted = "DropTag"} : tensor<?xi8, "packed">
  return %t : tensor<?xi8, "packed">
}
