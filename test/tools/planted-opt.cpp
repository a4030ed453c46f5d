// An opt program with planted faults. PLANTED_FAULTS=off gives their twins.
#include "lib/pipeline/Passes.h"
#include "test/planted/Planted.h"

#include "mlir/Tools/mlir-opt/MlirOptMain.h"

int main(int argc, char **argv) {
  mlir::DialectRegistry registry = foldfuzz::plantedRegistry();
  foldfuzz::registerUpstreamPasses();
  return mlir::asMainReturnCode(
      mlir::MlirOptMain(argc, argv, "planted-opt", registry));
}
