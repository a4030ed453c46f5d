// No proof overlooks a part of an op without semantics.
// RUN: %verify_diff %s %t --allow-unregistered-dialect | FileCheck %s

// CHECK: @properties_changed: {{unsupported|refuted}}
func.func @properties_changed(%a: i32) {
- "mine.op"(%a) <{k = 1}> : (i32) -> ()
+ "mine.op"(%a) <{k = 2}> : (i32) -> ()
  return
}

// CHECK: @kept: proved
func.func @kept(%a: i32, %b: i32) -> i32 {
- %s = arith.addi %a, %b : i32
+ %s = arith.addi %b, %a : i32
  %r = "mine.op"(%s) <{k = 1}> : (i32) -> i32
  return %r : i32
}

// CHECK: @sink_sees_another_value: refuted: the rewrite changes a value
func.func @sink_sees_another_value(%a: i32, %b: i32) {
- %s = arith.subi %a, %b : i32
+ %s = arith.subi %b, %a : i32
  "mine.use"(%s) : (i32) -> ()
  return
}

// CHECK: @native_property: unsupported: {{.*}}llvm.getelementptr
func.func @native_property(%a: !llvm.ptr) -> !llvm.ptr {
  // A step over a scalable vector has no semantics.
- %r = llvm.getelementptr %a[1] : (!llvm.ptr) -> !llvm.ptr, vector<[4]xi8>
+ %r = llvm.getelementptr nuw %a[1] : (!llvm.ptr) -> !llvm.ptr, vector<[4]xi8>
  return %r : !llvm.ptr
}

// CHECK: @successors_swapped: {{unsupported|refuted}}
func.func @successors_swapped(%a: i32, %b: i32) -> i32 {
- "mine.branch"()[^x, ^y] : () -> ()
+ "mine.branch"()[^y, ^x] : () -> ()
^x:
  return %a : i32
^y:
  return %b : i32
}

// CHECK: @return_made_another_terminator: unsupported: omp.terminator
func.func @return_made_another_terminator() {
- return
+ omp.terminator
}

// CHECK: @return_made_unknown: {{unsupported|refuted}}
func.func @return_made_unknown(%a: i32) -> i32 {
- return %a : i32
+ "mine.throw"(%a) : (i32) -> ()
}

// CHECK: @terminator_of_an_unknown_region: unsupported
func.func @terminator_of_an_unknown_region() {
  "mine.loop"() ({
-   "mine.break"() : () -> ()
+   "mine.continue"() : () -> ()
  }) : () -> ()
  return
}

// CHECK: @promise_about_an_argument: unsupported: llvm.noundef
-func.func @promise_about_an_argument(%a: i32) {
+func.func @promise_about_an_argument(%a: i32 {llvm.noundef}) {
  return
}
