// An opt program with a few dialects, and the agent linked in.
#include "foldfuzz/Agent.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Index/IR/IndexDialect.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/Tools/mlir-opt/MlirOptMain.h"
#include "mlir/Transforms/Passes.h"

int main(int argc, char **argv) {
  mlir::DialectRegistry registry;
  registry.insert<mlir::arith::ArithDialect, mlir::func::FuncDialect,
                  mlir::index::IndexDialect, mlir::ub::UBDialect>();
  mlir::registerTransformsPasses();
  foldfuzz::registerAgent();
  return mlir::asMainReturnCode(
      mlir::MlirOptMain(argc, argv, "linked-opt", registry));
}
