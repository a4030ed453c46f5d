// The libFuzzer target for `-canonicalize`.
#include "include/foldfuzz/Main.h"

#include "mlir/IR/DialectRegistry.h"

int main(int argc, char **argv) {
  return foldfuzz::fuzzCanonicalizeMain(argc, argv, mlir::DialectRegistry());
}
