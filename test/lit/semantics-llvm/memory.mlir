// Pointers, the stack, globals and calls.
// REQUIRES: mlir-22.1.8
// RUN: %verify_diff %s %t | FileCheck %s

!pair = !llvm.struct<(i8, i32)>
llvm.func @use(!llvm.ptr)

// CHECK: @slot_promoted: proved
llvm.func @slot_promoted(%x: i32, %p: !llvm.ptr) -> i8 {
- %one = llvm.mlir.constant(1 : i32) : i32
- %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
- llvm.store %x, %slot : i32, !llvm.ptr
  llvm.store %x, %p : i32, !llvm.ptr
- %r = llvm.load %slot : !llvm.ptr -> i8
+ %r = llvm.trunc %x : i32 to i8
  llvm.return %r : i8
}

// CHECK: @fresh_slot_is_not_poison: refuted: the rewrite adds poison
llvm.func @fresh_slot_is_not_poison() -> i32 {
- %one = llvm.mlir.constant(1 : i32) : i32
- %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
- %r = llvm.load %slot : !llvm.ptr -> i32
+ %r = llvm.mlir.poison : i32
  llvm.return %r : i32
}

// CHECK: @arguments_may_alias: refuted: the rewrite changes a value
llvm.func @arguments_may_alias(%p: !llvm.ptr, %q: !llvm.ptr, %x: i32, %y: i32) -> i32 {
  llvm.store %x, %p : i32, !llvm.ptr
  llvm.store %y, %q : i32, !llvm.ptr
- %r = llvm.load %p : !llvm.ptr -> i32
- llvm.return %r : i32
+ llvm.return %x : i32
}

// CHECK: @store_dropped: refuted: the rewrite changes memory
llvm.func @store_dropped(%p: !llvm.ptr, %x: i32) {
- llvm.store %x, %p : i32, !llvm.ptr
  llvm.return
}

// CHECK: @field_by_bytes: proved
llvm.func @field_by_bytes(%p: !llvm.ptr) -> !llvm.ptr {
- %r = llvm.getelementptr inbounds %p[1, 1] : (!llvm.ptr) -> !llvm.ptr, !pair
+ %r = llvm.getelementptr inbounds %p[12] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.return %r : !llvm.ptr
}

// CHECK: @padding_forgotten: refuted: the rewrite changes a value
llvm.func @padding_forgotten(%p: !llvm.ptr) -> !llvm.ptr {
- %r = llvm.getelementptr %p[0, 1] : (!llvm.ptr) -> !llvm.ptr, !pair
+ %r = llvm.getelementptr %p[1] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.return %r : !llvm.ptr
}

// CHECK: @inbounds_added: refuted: the rewrite adds poison
llvm.func @inbounds_added(%p: !llvm.ptr) -> !llvm.ptr {
- %r = llvm.getelementptr %p[4] : (!llvm.ptr) -> !llvm.ptr, i8
+ %r = llvm.getelementptr inbounds %p[4] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.return %r : !llvm.ptr
}

// CHECK: @slot_too_small: refuted: the rewrite adds undefined behaviour
llvm.func @slot_too_small(%x: i32) {
  %one = llvm.mlir.constant(1 : i32) : i32
- %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
+ %slot = llvm.alloca %one x i16 {alignment = 4} : (i32) -> !llvm.ptr
  llvm.store %x, %slot : i32, !llvm.ptr
  llvm.return
}

// CHECK: @alignment_raised: refuted: the rewrite adds undefined behaviour
llvm.func @alignment_raised(%p: !llvm.ptr) -> i32 {
- %r = llvm.load %p : !llvm.ptr -> i32
+ %r = llvm.load %p {alignment = 32} : !llvm.ptr -> i32
  llvm.return %r : i32
}

// CHECK: @pointer_through_memory: proved
llvm.func @pointer_through_memory(%x: i8) -> i8 {
- %one = llvm.mlir.constant(1 : i32) : i32
- %slot = llvm.alloca %one x i8 : (i32) -> !llvm.ptr
- %link = llvm.alloca %one x !llvm.ptr : (i32) -> !llvm.ptr
- llvm.store %slot, %link : !llvm.ptr, !llvm.ptr
- %p = llvm.load %link : !llvm.ptr -> !llvm.ptr
- llvm.store %x, %p : i8, !llvm.ptr
- %r = llvm.load %slot : !llvm.ptr -> i8
- llvm.return %r : i8
+ llvm.return %x : i8
}

// CHECK: @other_slot_removed: proved
llvm.func @other_slot_removed(%x: i8) -> i8 {
  %one = llvm.mlir.constant(1 : i32) : i32
- %unused = llvm.alloca %one x i8 : (i32) -> !llvm.ptr
  %slot = llvm.alloca %one x i8 : (i32) -> !llvm.ptr
  llvm.store %x, %slot : i8, !llvm.ptr
  llvm.call @use(%slot) : (!llvm.ptr) -> ()
  %r = llvm.load %slot : !llvm.ptr -> i8
  llvm.return %r : i8
}

// CHECK: @callee_writes_the_slot: refuted: the rewrite changes a value
llvm.func @callee_writes_the_slot(%x: i8) -> i8 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x i8 : (i32) -> !llvm.ptr
  llvm.store %x, %slot : i8, !llvm.ptr
  llvm.call @use(%slot) : (!llvm.ptr) -> ()
- %r = llvm.load %slot : !llvm.ptr -> i8
- llvm.return %r : i8
+ llvm.return %x : i8
}

// CHECK: @callee_reads_the_slot: refuted
llvm.func @callee_reads_the_slot(%x: i8) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x i8 : (i32) -> !llvm.ptr
- llvm.store %x, %slot : i8, !llvm.ptr
  llvm.call @use(%slot) : (!llvm.ptr) -> ()
  llvm.return
}

// CHECK: @callee_may_find_the_slot: {{tested|refuted}}
llvm.func @callee_may_find_the_slot(%x: i8, %p: !llvm.ptr) -> i8 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x i8 : (i32) -> !llvm.ptr
  llvm.store %slot, %p : !llvm.ptr, !llvm.ptr
  llvm.store %x, %slot : i8, !llvm.ptr
  llvm.call @use(%p) : (!llvm.ptr) -> ()
- %r = llvm.load %slot : !llvm.ptr -> i8
- llvm.return %r : i8
+ llvm.return %x : i8
}

llvm.func @clear(%p: !llvm.ptr {llvm.byval = i8}) {
  %zero = llvm.mlir.zero : i8
  llvm.store %zero, %p : i8, !llvm.ptr
  llvm.return
}
// CHECK: @inlined_without_its_copy: refuted: the rewrite changes memory
llvm.func @inlined_without_its_copy(%p: !llvm.ptr) {
- llvm.call @clear(%p) : (!llvm.ptr) -> ()
+ %zero = llvm.mlir.zero : i8
+ llvm.store %zero, %p : i8, !llvm.ptr
  llvm.return
}

// CHECK: @lifetime_ends_early: refuted: the rewrite adds poison
llvm.func @lifetime_ends_early(%x: i8) -> i8 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x i8 : (i32) -> !llvm.ptr
  llvm.store %x, %slot : i8, !llvm.ptr
+ llvm.intr.lifetime.end %slot : !llvm.ptr
  %r = llvm.load %slot : !llvm.ptr -> i8
  llvm.return %r : i8
}

// CHECK: @volatile_load_dropped: refuted
llvm.func @volatile_load_dropped(%p: !llvm.ptr) {
- %r = llvm.load volatile %p : !llvm.ptr -> i8
  llvm.return
}

llvm.mlir.global internal constant @text("abc")
// CHECK: @constant_read: proved
llvm.func @constant_read() -> i16 {
- %p = llvm.mlir.addressof @text : !llvm.ptr
- %r = llvm.load %p {alignment = 1} : !llvm.ptr -> i16
+ %r = llvm.mlir.constant(0x6261 : i16) : i16
  llvm.return %r : i16
}

llvm.mlir.global @count(1 : i8) : i8
// CHECK: @variable_taken_for_constant: refuted: the rewrite changes a value
llvm.func @variable_taken_for_constant() -> i8 {
- %p = llvm.mlir.addressof @count : !llvm.ptr
- %r = llvm.load %p : !llvm.ptr -> i8
+ %r = llvm.mlir.constant(1 : i8) : i8
  llvm.return %r : i8
}

// CHECK: @promise_added: {{tested|unsupported}}
llvm.func @promise_added(%p: !llvm.ptr) -> i8 {
- %r = llvm.load %p : !llvm.ptr -> i8
+ %r = llvm.load %p invariant : !llvm.ptr -> i8
  llvm.return %r : i8
}
