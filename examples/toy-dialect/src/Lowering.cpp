// Lowers the toy dialect to arith, scf and tensor, which gives it its meaning.
#include "Toy.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Transforms/DialectConversion.h"

using namespace mlir;
using namespace toy;

static LogicalResult lowerConstant(ConstantOp op, PatternRewriter &rewriter) {
  rewriter.replaceOpWithNewOp<arith::ConstantOp>(op, op.getValue());
  return success();
}

template <typename Op, typename Lowered>
static LogicalResult lowerBinary(Op op, PatternRewriter &rewriter) {
  rewriter.replaceOpWithNewOp<Lowered>(op, op.getLhs(), op.getRhs());
  return success();
}

/// A value with the type and the sizes of `model`, and `number` everywhere.
static Value splat(OpBuilder &builder, Value model, int64_t number) {
  Location loc = model.getLoc();
  Value scalar = arith::ConstantOp::create(
      builder, loc,
      builder.getIntegerAttr(getElementTypeOrSelf(model), number));
  if (!isa<TensorType>(model.getType()))
    return scalar;
  auto type = cast<TensorType>(model.getType());
  SmallVector<Value> sizes;
  for (int64_t dim = 0; dim < type.getRank(); ++dim)
    if (type.isDynamicDim(dim))
      sizes.push_back(tensor::DimOp::create(builder, loc, model, dim));
  return tensor::SplatOp::create(builder, loc, type, scalar, sizes);
}

static LogicalResult lowerRotate(RotateOp op, PatternRewriter &rewriter) {
  Value input = op.getInput();
  unsigned width = getElementTypeOrSelf(input).getIntOrFloatBitWidth();
  unsigned bits = op.getBits() % width;
  Value high = arith::ShLIOp::create(rewriter, op.getLoc(), input,
                                     splat(rewriter, input, bits));
  Value low =
      arith::ShRUIOp::create(rewriter, op.getLoc(), input,
                             splat(rewriter, input, (width - bits) % width));
  rewriter.replaceOpWithNewOp<arith::OrIOp>(op, high, low);
  return success();
}

static LogicalResult lowerTranspose(TransposeOp op, PatternRewriter &rewriter) {
  Location loc = op.getLoc();
  Value input = op.getInput();
  SmallVector<Value> sizes{tensor::DimOp::create(rewriter, loc, input, 1),
                           tensor::DimOp::create(rewriter, loc, input, 0)};
  auto type =
      RankedTensorType::get({ShapedType::kDynamic, ShapedType::kDynamic},
                            op.getType().getElementType());
  Value transposed = tensor::GenerateOp::create(
      rewriter, loc, type, sizes,
      [&](OpBuilder &builder, Location, ValueRange at) {
        Value element = tensor::ExtractOp::create(builder, loc, input,
                                                  ValueRange{at[1], at[0]});
        tensor::YieldOp::create(builder, loc, element);
      });
  rewriter.replaceOpWithNewOp<tensor::CastOp>(op, op.getType(), transposed);
  return success();
}

static LogicalResult lowerRepeat(RepeatOp op, PatternRewriter &rewriter) {
  auto index = [&](int64_t number) -> Value {
    return arith::ConstantOp::create(rewriter, op.getLoc(),
                                     rewriter.getIndexAttr(number));
  };
  Value zero = index(0), one = index(1), times = index(op.getTimes());
  auto loop = scf::ForOp::create(rewriter, op.getLoc(), zero, times, one,
                                 ValueRange{op.getInput()});
  rewriter.mergeBlocks(&op.getBody().front(), loop.getBody(),
                       {loop.getRegionIterArg(0)});
  rewriter.replaceOp(op, loop);
  return success();
}

static LogicalResult lowerYield(YieldOp op, PatternRewriter &rewriter) {
  rewriter.replaceOpWithNewOp<scf::YieldOp>(op, op.getValue());
  return success();
}

namespace {

struct LoweringPass : PassWrapper<LoweringPass, OperationPass<>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(LoweringPass)

  StringRef getArgument() const override { return "convert-toy-to-upstream"; }
  StringRef getDescription() const override {
    return "Lower the toy dialect to arith, scf and tensor";
  }

  void getDependentDialects(DialectRegistry &registry) const override {
    registry
        .insert<arith::ArithDialect, scf::SCFDialect, tensor::TensorDialect>();
  }

  void runOnOperation() override {
    ConversionTarget target(getContext());
    target.addIllegalDialect<ToyDialect>();
    target.markUnknownOpDynamicallyLegal([](Operation *) { return true; });
    RewritePatternSet patterns(&getContext());
    patterns.add(lowerConstant)
        .add(lowerBinary<AddOp, arith::AddIOp>)
        .add(lowerBinary<MaxOp, arith::MaxSIOp>)
        .add(lowerRotate)
        .add(lowerTranspose)
        .add(lowerRepeat)
        .add(lowerYield);
    if (failed(applyPartialConversion(getOperation(), target,
                                      std::move(patterns))))
      signalPassFailure();
  }
};

} // namespace

void toy::registerLoweringPass() { PassRegistration<LoweringPass>(); }
