// The libFuzzer target for folds alone.
#include "include/foldfuzz/Main.h"

#include "mlir/IR/DialectRegistry.h"

int main(int argc, char **argv) {
  return foldfuzz::fuzzFoldsMain(argc, argv, mlir::DialectRegistry());
}
