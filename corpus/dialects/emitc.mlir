// The dialect has no rules of its own, but its constants reach those of others.
func.func @constants(%x: i32) -> (i32, i32) {
  %seven = "emitc.constant"() <{value = 7 : i32}> : () -> i32
  %macro = "emitc.constant"() <{value = #emitc.opaque<"LIMIT">}> : () -> i32
  %a = emitc.add %x, %macro : (i32, i32) -> i32
  %b = emitc.mul %a, %seven : (i32, i32) -> i32
  %c = arith.addi %seven, %seven : i32
  %d = arith.muli %x, %macro : i32
  %e = arith.subi %c, %d : i32
  return %b, %e : i32, i32
}

// -----

func.func @loop(%n: i32, %x: f32) -> f32 {
  %zero = "emitc.constant"() <{value = 0 : i32}> : () -> i32
  %one = "emitc.constant"() <{value = 1 : i32}> : () -> i32
  %cell = "emitc.variable"() <{value = 0.0 : f32}> : () -> !emitc.lvalue<f32>
  emitc.for %i = %zero to %n step %one : i32 {
    %real = emitc.cast %i : i32 to f32
    %less = emitc.cmp lt, %real, %x : (f32, f32) -> i1
    %least = emitc.conditional %less, %real, %x : f32
    emitc.assign %least : f32 to %cell : !emitc.lvalue<f32>
  }
  %last = emitc.load %cell : !emitc.lvalue<f32>
  return %last : f32
}

// -----

// A partial conversion leaves such casts.
func.func @converted(%i: index) -> (index, index) {
  %size = builtin.unrealized_conversion_cast %i : index to !emitc.size_t
  %twice = emitc.add %size, %size : (!emitc.size_t, !emitc.size_t) -> !emitc.size_t
  %a = builtin.unrealized_conversion_cast %twice : !emitc.size_t to index
  %b = builtin.unrealized_conversion_cast %size : !emitc.size_t to index
  return %a, %b : index, index
}

// -----

// The body of an expression has rules of its own, which a fold must keep.
func.func @expressions(%x: i32, %y: i32, %z: i16) -> (i32, i32, i1) {
  %wide = emitc.expression %z : (i16) -> i32 {
    %r = emitc.cast %z : i16 to i32
    emitc.yield %r : i32
  }
  %sum = emitc.expression %x, %y : (i32, i32) -> i32 {
    %minus = emitc.unary_minus %y : (i32) -> i32
    %r = emitc.add %x, %minus : (i32, i32) -> i32
    emitc.yield %r : i32
  }
  %less = emitc.expression %sum, %wide : (i32, i32) -> i1 {
    %r = emitc.cmp lt, %sum, %wide : (i32, i32) -> i1
    emitc.yield %r : i1
  }
  return %wide, %sum, %less : i32, i32, i1
}

// -----

func.func @branches(%c: i1, %n: i32, %x: f32) -> f32 {
  %cell = "emitc.variable"() <{value = 0.0 : f32}> : () -> !emitc.lvalue<f32>
  emitc.if %c {
    emitc.assign %x : f32 to %cell : !emitc.lvalue<f32>
  } else {
    emitc.call_opaque "note"(%n) : (i32) -> ()
  }
  emitc.switch %n : i32
  case 2 {
    emitc.assign %x : f32 to %cell : !emitc.lvalue<f32>
    emitc.yield
  }
  default {
    emitc.yield
  }
  %last = emitc.load %cell : !emitc.lvalue<f32>
  return %last : f32
}
