// A libFuzzer target for the toy dialect.
#include "Extension.h"

#include "foldfuzz/Main.h"
#include "mlir/IR/DialectRegistry.h"

int main(int argc, char **argv) {
  mlir::DialectRegistry registry;
  toy::registerForFuzzing(registry);
  return foldfuzz::fuzzCanonicalizeMain(argc, argv, registry);
}
