// Passes that go wrong on the way, and may or may not make up for it.
#include "test/planted/Planted.h"

#include "lib/support/LLVM.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Index/IR/IndexDialect.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Transforms/DialectConversion.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"
#include "mlir/Transforms/WalkPatternRewriteDriver.h"

namespace foldfuzz {
namespace {

template <typename From, typename To>
struct Replace : OpRewritePattern<From> {
  Replace(MLIRContext *context, StringRef name)
      : OpRewritePattern<From>(context) {
    this->setDebugName(name);
  }
  LogicalResult matchAndRewrite(From op,
                                PatternRewriter &rewriter) const override {
    rewriter.replaceOpWithNewOp<To>(op, op.getLhs(), op.getRhs());
    return success();
  }
};

/// Turns each `arith.subi` into an `arith.xori`, and perhaps back.
struct Detour : PassWrapper<Detour, OperationPass<>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(Detour)
  Detour() = default;
  Detour(const Detour &other) : PassWrapper(other) {}
  StringRef getArgument() const override { return "planted-detour"; }

  void runOnOperation() override {
    apply<arith::SubIOp, arith::XOrIOp>("Astray");
    if (returns)
      apply<arith::XOrIOp, arith::SubIOp>("Back");
  }

  template <typename From, typename To>
  void apply(StringRef name) {
    RewritePatternSet patterns(&getContext());
    patterns.add<Replace<From, To>>(&getContext(), name);
    ConversionTarget target(getContext());
    target.addLegalOp<To>();
    target.addIllegalOp<From>();
    if (driver == "greedy")
      (void)applyPatternsGreedily(getOperation(), std::move(patterns));
    else if (driver == "conversion")
      (void)applyPartialConversion(getOperation(), target, std::move(patterns));
    else
      walkAndApplyPatterns(getOperation(), std::move(patterns));
  }

  Option<std::string> driver{*this, "driver"};
  Option<bool> returns{*this, "returns"};
};

/// Turns each `arith.addi` into an `index.add`.
struct ToIndex : PassWrapper<ToIndex, OperationPass<>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(ToIndex)
  ToIndex() = default;
  ToIndex(const ToIndex &other) : PassWrapper(other) {}
  StringRef getArgument() const override { return "planted-to-index"; }

  void getDependentDialects(DialectRegistry &registry) const override {
    if (declares)
      registry.insert<index::IndexDialect>();
  }
  void runOnOperation() override {
    RewritePatternSet patterns(&getContext());
    patterns.add<Replace<arith::AddIOp, index::AddOp>>(&getContext(), "Add");
    walkAndApplyPatterns(getOperation(), std::move(patterns));
  }

  Option<bool> declares{*this, "declares"};
};

} // namespace

void registerPlantedPasses() {
  PassRegistration<Detour>();
  PassRegistration<ToIndex>();
}

} // namespace foldfuzz
