// Steps are judged at the width that the data layout gives `index`. Folds of
// `arith` that need 64 bits are one disputed finding, and none without a layout.
// RUN: foldfuzz check --json %s | jq -r '.findings[] | .certainty + " " + .cause' | FileCheck %s
// RUN: sed 's/index = 32/index = 64/' %s | foldfuzz check --json - | jq -e '.findings == []'
// CHECK: disputed shared: index width
// CHECK-NOT: {{.}}

module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32>} {
  func.func @compare() -> i1 {
    %large = arith.constant 2147483648 : index
    %zero = arith.constant 0 : index
    %r = arith.cmpi slt, %large, %zero : index
    return %r : i1
  }
  func.func @divide() -> index {
    %large = arith.constant 4294967298 : index
    %two = arith.constant 2 : index
    %r = arith.divui %large, %two : index
    return %r : index
  }
}
