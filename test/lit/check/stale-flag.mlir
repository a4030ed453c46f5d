// REQUIRES: mlir-22.1.8
// A stale flag has one signature, whether its poison is returned, stored or
// branched on. The first release's other name for it still matches.

// RUN: %exits 1 foldfuzz check --json --split-input-file %s > %t.json
// RUN: jq -es 'map(.findings[0].signature) | length == 3 and (unique | length == 1)' %t.json
// RUN: jq -es '.[1].findings[0] | (.former_signature // .signature) != .signature' %t.json

func.func @returned(%x: i8) -> i8 {
  %zero = arith.constant 0 : i8
  %one = arith.constant 1 : i8
  %a = arith.subi %one, %x overflow<nuw> : i8
  %r = arith.subi %zero, %a overflow<nuw> : i8
  return %r : i8
}

// -----

func.func @stored(%x: i8, %m: memref<i8>) {
  %zero = arith.constant 0 : i8
  %one = arith.constant 1 : i8
  %a = arith.subi %one, %x overflow<nuw> : i8
  %r = arith.subi %zero, %a overflow<nuw> : i8
  memref.store %r, %m[] : memref<i8>
  return
}

// -----

func.func @branched(%x: i8, %m: memref<i8>) {
  %zero = arith.constant 0 : i8
  %one = arith.constant 1 : i8
  %a = arith.subi %one, %x overflow<nuw> : i8
  %r = arith.subi %zero, %a overflow<nuw> : i8
  %c = arith.trunci %r : i8 to i1
  scf.if %c {
    memref.store %x, %m[] : memref<i8>
  }
  return
}
