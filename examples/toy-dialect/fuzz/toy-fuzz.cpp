// foldfuzz, with the toy dialect built in.
#include "Extension.h"
#include "Toy.h"

#include "foldfuzz/Main.h"

int main(int argc, char **argv) {
  mlir::DialectRegistry registry;
  toy::registerForFuzzing(registry);
  toy::registerLoweringPass();
  return foldfuzz::foldfuzzMain(argc, argv, registry);
}
