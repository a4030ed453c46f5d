// A call that stays as it is cannot account for a lost alignment.
// RUN: %verify_diff %s %t | FileCheck %s

// CHECK: @f: refuted: memref.alloc loses its alignment
func.func private @tick()
func.func @f(%x: i32) -> i32 {
  call @tick() : () -> ()
- %m = memref.alloc() {alignment = 64} : memref<i32>
+ %m = memref.alloc() : memref<i32>
  memref.store %x, %m[] : memref<i32>
  %r = memref.load %m[] : memref<i32>
  return %r : i32
}
