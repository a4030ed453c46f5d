// undef is any value but poison, anew at each use. freeze fixes one.
// RUN: %verify_diff %s %t | FileCheck %s

// CHECK: @undef_to_a_number: proved
llvm.func @undef_to_a_number() -> i32 {
- %r = llvm.mlir.undef : i32
+ %r = llvm.mlir.constant(7 : i32) : i32
  llvm.return %r : i32
}

// CHECK: @poison_to_undef: proved
llvm.func @poison_to_undef() -> !llvm.struct<(ptr, f32)> {
- %r = llvm.mlir.poison : !llvm.struct<(ptr, f32)>
+ %r = llvm.mlir.undef : !llvm.struct<(ptr, f32)>
  llvm.return %r : !llvm.struct<(ptr, f32)>
}

// CHECK: @undef_to_poison: refuted: the rewrite adds poison
llvm.func @undef_to_poison() -> i32 {
- %r = llvm.mlir.undef : i32
+ %r = llvm.mlir.poison : i32
  llvm.return %r : i32
}

// CHECK: @number_to_undef: refuted: the rewrite changes a value
llvm.func @number_to_undef() -> i32 {
- %r = llvm.mlir.zero : i32
+ %r = llvm.mlir.undef : i32
  llvm.return %r : i32
}

// CHECK: @select_of_undef: refuted: the rewrite adds poison
llvm.func @select_of_undef(%c: i1, %x: i8) -> i8 {
- %u = llvm.mlir.undef : i8
- %r = llvm.select %c, %x, %u : i1, i8
- llvm.return %r : i8
+ llvm.return %x : i8
}

// CHECK: @computed_from_undef: {{proved|tested}}
llvm.func @computed_from_undef(%x: i8) -> i8 {
- %u = llvm.mlir.undef : i8
- %r = llvm.add %x, %u : i8
+ %r = llvm.mlir.constant(5 : i8) : i8
  llvm.return %r : i8
}

// CHECK: @two_uses_need_not_cancel: {{tested|refuted}}
llvm.func @two_uses_need_not_cancel() -> i8 {
- %r = llvm.mlir.zero : i8
+ %u = llvm.mlir.undef : i8
+ %r = llvm.sub %u, %u : i8
  llvm.return %r : i8
}

// CHECK: @doubled_undef_may_be_odd: {{tested|refuted}}
llvm.func @doubled_undef_may_be_odd() -> i8 {
  %u = llvm.mlir.undef : i8
- %two = llvm.mlir.constant(2 : i8) : i8
- %r = llvm.mul %u, %two : i8
+ %r = llvm.add %u, %u : i8
  llvm.return %r : i8
}

// CHECK: @freeze_added: proved
llvm.func @freeze_added(%x: i8) -> i8 {
- llvm.return %x : i8
+ %r = llvm.freeze %x : i8
+ llvm.return %r : i8
}

// CHECK: @freeze_dropped: refuted: the rewrite adds poison
llvm.func @freeze_dropped(%x: i8) -> i8 {
- %r = llvm.freeze %x : i8
- llvm.return %r : i8
+ llvm.return %x : i8
}

// CHECK: @freezes_merged: proved
llvm.func @freezes_merged(%x: i8) -> i8 {
  %a = llvm.freeze %x : i8
- %b = llvm.freeze %x : i8
- %r = llvm.xor %a, %b : i8
+ %r = llvm.xor %a, %a : i8
  llvm.return %r : i8
}

// CHECK: @freeze_repeated: {{tested|refuted}}
llvm.func @freeze_repeated(%x: i8) -> i8 {
  %a = llvm.freeze %x : i8
- %r = llvm.xor %a, %a : i8
+ %b = llvm.freeze %x : i8
+ %r = llvm.xor %a, %b : i8
  llvm.return %r : i8
}

// CHECK: @branch_on_undef: refuted: the rewrite adds undefined behaviour
llvm.func @branch_on_undef() {
+ %u = llvm.mlir.undef : i1
+ llvm.cond_br %u, ^end, ^end
+^end:
  llvm.return
}
