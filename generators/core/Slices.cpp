#include "generators/core/Slices.h"

#include "generators/core/Attributes.h"
#include "generators/core/Indices.h"
#include "generators/core/Shaped.h"
#include "generators/core/Types.h"

#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/Interfaces/ViewLikeInterface.h"

namespace foldfuzz {

Sizes DrawnSlice::kept(ArrayRef<int64_t> all) const {
  Sizes some;
  for (auto [i, entry] : llvm::enumerate(all))
    if (!dropped[i])
      some.push_back(entry);
  return some;
}

Sizes DrawnSlice::shape() const { return kept(shapeOf(sizes)); }

namespace {
enum class Window : uint8_t { Whole, Corner, Thin, Any };
} // namespace

static void drawDimension(BuildContext &ctx, DrawnSlice &slice, unsigned i,
                          int64_t bound, Window window) {
  int64_t size = bound, stride = 1, offset = 0;
  if (window != Window::Whole && bound && ctx.chance(80))
    size = ctx.chance(ctx.policy.empty)       ? 0
           : ctx.chance(ctx.policy.unit + 12) ? 1
                                              : ctx.random.between(1, bound);
  if (window == Window::Thin && bound)
    size = ctx.chance(60)
               ? 1
               : ctx.random.between(std::min<int64_t>(2, bound), bound);
  if (window >= Window::Thin && size) {
    int64_t widest = size == 1 ? 3 : (bound - 1) / (size - 1);
    if (ctx.chance(35))
      stride = ctx.chance(6) ? 0 : ctx.random.between(1, widest);
    int64_t span = (size - 1) * stride;
    offset = ctx.random.between(0, bound - 1 - span);
    if (ctx.chance(6)) {
      offset += span;
      stride = -stride;
    }
  }
  // The verifier allows no static offset into an empty dimension.
  slice.offsets[i] =
      bound ? mixedIndex(ctx, offset) : indexOperand(ctx, offset);
  slice.sizes[i] = size == 1 && ctx.chance(70) ? ctx.builder.getIndexAttr(1)
                                               : mixedIndex(ctx, size);
  slice.strides[i] = stride == 1 && ctx.chance(50) ? ctx.builder.getIndexAttr(1)
                                                   : mixedIndex(ctx, stride);
  slice.extents[i] = size;
}

/// The latest op in scope that slices a value of the same shape, or null.
static OffsetSizeAndStrideOpInterface earlierSlice(BuildContext &ctx,
                                                   Value whole) {
  Value sliced = ctx.pool.pick(ctx.random, [&](Value value) {
    auto op = value.getDefiningOp<OffsetSizeAndStrideOpInterface>();
    if (!op || !(op->getName().stripDialect().ends_with("_slice") ||
                 op->getName().stripDialect() == "subview"))
      return false;
    Value other =
        op->getOperand(op.getOffsetSizeAndStrideStartOperandIndex() - 1);
    return cast<ShapedType>(other.getType()).getShape() ==
               cast<ShapedType>(whole.getType()).getShape() &&
           ctx.concrete.sizes(other) == ctx.concrete.sizes(whole);
  });
  return sliced ? sliced.getDefiningOp<OffsetSizeAndStrideOpInterface>()
                : nullptr;
}

DrawnSlice drawSlice(BuildContext &ctx, Value whole) {
  Sizes bounds = ctx.concrete.sizes(whole);
  unsigned rank = bounds.size();
  SmallVector<OpFoldResult> blank(rank);
  DrawnSlice slice{blank, blank, blank, Sizes(rank),
                   llvm::SmallBitVector(rank)};

  if (auto earlier = ctx.chance(50) ? earlierSlice(ctx, whole) : nullptr) {
    slice.offsets = earlier.getMixedOffsets();
    slice.sizes = earlier.getMixedSizes();
    slice.strides = earlier.getMixedStrides();
    for (auto [extent, size, bound] :
         llvm::zip(slice.extents, slice.sizes, bounds))
      extent = isa<Value>(size)
                   ? std::clamp<int64_t>(
                         ctx.concrete.number(cast<Value>(size)).value_or(1), 0,
                         bound)
                   : *getConstantIntValue(size);
    if (rank && ctx.chance(20)) {
      unsigned i = ctx.random.below(rank);
      drawDimension(ctx, slice, i, bounds[i], Window::Any);
    }
  } else {
    Window window = ctx.chance(12)               ? Window::Whole
                    : ctx.chance(20)             ? Window::Corner
                    : rank > 1 && ctx.chance(35) ? Window::Thin
                                                 : Window::Any;
    for (unsigned i = 0; i < rank; ++i)
      drawDimension(ctx, slice, i, bounds[i], window);
  }

  unsigned drop = ctx.random.pick({0, 50, 50, 100});
  for (auto [i, size] : llvm::enumerate(shapeOf(slice.sizes)))
    slice.dropped[i] = size == 1 && ctx.chance(drop);
  return slice;
}

unsigned drawSlicedRank(BuildContext &ctx) { return ctx.chance(20) ? 3 : 0; }

Value sliceSource(BuildContext &ctx, const DrawnSlice &slice,
                  Value destination) {
  auto type = cast<RankedTensorType>(destination.getType());
  Sizes sizes = slice.kept(slice.extents);
  Attribute encoding =
      ctx.chance(70)
          ? type.getEncoding()
          : drawTensorType(ctx, sizes, type.getElementType()).getEncoding();
  return shapedOfType(
      ctx, tensorType(slice.shape(), type.getElementType(), encoding), sizes);
}

} // namespace foldfuzz
