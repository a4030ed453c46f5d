#include "fuzzers/commands/Main.h"
#include "lib/support/IR.h"

int main(int argc, char **argv) {
  mlir::DialectRegistry registry;
  foldfuzz::registerUpstreamDialects(registry);
  return foldfuzz::foldfuzzMain(argc, argv, registry);
}
