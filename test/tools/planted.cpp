// foldfuzz with planted faults. PLANTED_FAULTS=off gives their correct twins.
#include "test/planted/Planted.h"
#include "fuzzers/commands/Main.h"
#include "lib/support/IR.h"

int main(int argc, char **argv) {
  const char *setting = getenv("PLANTED_FAULTS");
  mlir::DialectRegistry registry;
  foldfuzz::registerUpstreamDialects(registry);
  foldfuzz::registerPlantedRules(registry,
                                 !setting || llvm::StringRef(setting) != "off");
  return foldfuzz::foldfuzzMain(argc, argv, registry);
}
