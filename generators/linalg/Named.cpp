// Recipes for the named ops of `linalg`, whose bodies their builders write.
#include "generators/core/Operands.h"
#include "generators/core/Shaped.h"
#include "generators/core/Types.h"
#include "generators/linalg/Linalg.h"
#include "lib/compat/AbsentOp.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringExtras.h"

#include <array>

namespace foldfuzz {

using namespace linalg;

using Make = Operation *(*)(BuildContext &, ValueRange inputs, Value output);

/// Where this MLIR lacks the op, the output is only copied.
template <typename Op>
static Operation *make(BuildContext &ctx, ValueRange inputs, Value output) {
  if constexpr (compat::has<Op>)
    return ctx.create<Op>(TypeRange(resultTypesFor(output)), inputs,
                          ValueRange(output));
  else
    return ctx.create<CopyOp>(output, output);
}

/// Some of the bodies are not defined on `i1` or on `index`.
static bool isArithmetic(Type type) {
  return isAmong(type, Integers | Floats) && !type.isInteger(1);
}

static Type drawArithmeticType(BuildContext &ctx) {
  Type type = drawElementType(ctx);
  return isArithmetic(type) ? type : drawScalarType(ctx, Floats);
}

static void finish(BuildContext &ctx, Operation *op) {
  Value result = offerOutputs(ctx, op);
  if (op->getNumResults() && ctx.chance(ctx.policy.cast))
    emitAnyCast(ctx, result);
}

template <ElementwiseKind Kind>
static Operation *makeElementwise(BuildContext &ctx, ValueRange inputs,
                                  Value output) {
  SmallVector<AffineMap> maps(
      inputs.size() + 1,
      ctx.builder.getMultiDimIdentityMap(declaredShape(output).size()));
  return ctx.create<ElementwiseOp>(
      inputs, ValueRange(output), ElementwiseKindAttr::get(ctx.context(), Kind),
      ctx.builder.getAffineMapArrayAttr(maps));
}

Operation *makeSubtraction(BuildContext &ctx, ValueRange inputs, Value output) {
  return makeElementwise<ElementwiseKind::sub>(ctx, inputs, output);
}

static Operation *makeSoftmax(BuildContext &ctx, ValueRange inputs,
                              Value output) {
  if (declaredShape(output).empty())
    return make<ExpOp>(ctx, inputs, output);
  return ctx.create<SoftmaxOp>(TypeRange(resultTypesFor(output)), inputs[0],
                               output,
                               ctx.random.below(declaredShape(output).size()));
}

static void buildElementwise(BuildContext &ctx) {
  Form form = drawForm(ctx);
  Value first = someInput(ctx, form);
  Sizes sizes = ctx.concrete.sizes(first);
  if (!isArithmetic(getElementTypeOrSelf(first)))
    first = shapedOfSizes(ctx, form, drawArithmeticType(ctx), sizes);
  Type element = getElementTypeOrSelf(first);
  SmallVector<Value> inputs{first};
  Make maker = nullptr;
  if (isa<FloatType>(element) && ctx.chance(50)) {
    maker = ctx.random.pick<Make>(
        {make<AbsOp>, make<CeilOp>, make<ErfOp>, make<ExpOp>, make<FloorOp>,
         make<LogOp>, make<NegFOp>, make<ReciprocalOp>, make<RoundOp>,
         make<RsqrtOp>, make<SqrtOp>, make<SquareOp>, make<TanhOp>, makeSoftmax,
         makeElementwise<ElementwiseKind::negf>});
  } else {
    inputs.push_back(shapedOfSizes(ctx, form, element, sizes));
    maker = ctx.random.pick<Make>(
        {make<AddOp>, make<SubOp>, make<MulOp>, make<DivOp>, make<MaxOp>,
         make<MinOp>, makeSubtraction, make<SelectOp>,
         isa<FloatType>(element) ? make<PowFOp> : make<DivUnsignedOp>});
  }
  if (maker == make<SelectOp>)
    inputs.insert(inputs.begin(),
                  shapedOfSizes(ctx, form, ctx.builder.getI1Type(), sizes));
  finish(ctx, maker(ctx, inputs, outputOfSizes(ctx, first, sizes)));
}

static Operation *makeContract(BuildContext &ctx, ValueRange inputs,
                               Value output) {
  auto map = [&](unsigned row, unsigned column) {
    return AffineMap::getMultiDimMapWithTargets(3, {row, column},
                                                ctx.context());
  };
  return ctx.create<ContractOp>(
      TypeRange(resultTypesFor(output)), inputs, ValueRange(output),
      ctx.builder.getAffineMapArrayAttr({map(2, 0), map(1, 2), map(0, 1)}));
}

namespace {
struct NamedOp {
  Make maker;
  /// A word for each operand, the output last, with a letter for the loop of
  /// each dimension; "." is a scalar. D, H and W span what the windows x, y and
  /// z cover as they slide along d, h and w.
  StringLiteral operands;
};
} // namespace

constexpr NamedOp contractions[] = {
    {make<DotOp>, "k k "},
    {make<MatvecOp>, "mk k m"},
    {make<VecmatOp>, "k kn n"},
    {make<MatmulOp>, "mk kn mn"},
    {makeContract, "km nk mn"},
    {make<QuantizedMatmulOp>, "mk kn . . mn"},
    {make<BatchMatvecOp>, "bmk bk bm"},
    {make<BatchVecmatOp>, "bk bkn bn"},
    {make<BatchMatmulOp>, "bmk bkn bmn"},
    {make<BatchReduceMatmulOp>, "bmk bkn mn"},
    {make<QuantizedBatchMatmulOp>, "bmk bkn . . bmn"},
    {make<Mmt4DOp>, "mkac nkec mnae"},
    {make<BatchMmt4DOp>, "bmkac bnkec bmnae"},
};

constexpr NamedOp windows[] = {
    {make<Conv1DOp>, "W z w"},
    {make<Conv2DOp>, "HW yz hw"},
    {make<Conv3DOp>, "DHW xyz dhw"},
    {make<Conv1DNwcWcfOp>, "nWc zcf nwf"},
    {make<Conv1DNcwFcwOp>, "ncW fcz nfw"},
    {make<Conv2DNhwcHwcfOp>, "nHWc yzcf nhwf"},
    {make<Conv2DNhwcHwcfQOp>, "nHWc yzcf . . nhwf"},
    {make<Conv2DNhwcFhwcOp>, "nHWc fyzc nhwf"},
    {make<Conv2DNhwcFhwcQOp>, "nHWc fyzc . . nhwf"},
    {make<Conv2DNchwFchwOp>, "ncHW fcyz nfhw"},
    {make<Conv2DNchwFchwQOp>, "ncHW fcyz . . nfhw"},
    {make<Conv2DNgchwFgchwOp>, "ngcHW fgcyz ngfhw"},
    {make<Conv2DNgchwGfchwOp>, "ngcHW gfcyz ngfhw"},
    {make<Conv2DNgchwGfchwQOp>, "ngcHW gfcyz . . ngfhw"},
    {make<Conv2DNhwgcGfhwcOp>, "nHWgc gfyzc nhwgf"},
    {make<Conv2DNhwgcGfhwcQOp>, "nHWgc gfyzc . . nhwgf"},
    {make<Conv3DNdhwcDhwcfOp>, "nDHWc xyzcf ndhwf"},
    {make<Conv3DNdhwcDhwcfQOp>, "nDHWc xyzcf . . ndhwf"},
    {make<Conv3DNcdhwFcdhwOp>, "ncDHW fcxyz nfdhw"},
    {make<DepthwiseConv1DNwcWcOp>, "nWc zc nwc"},
    {make<DepthwiseConv1DNcwCwOp>, "ncW cz ncw"},
    {make<DepthwiseConv1DNwcWcmOp>, "nWc zcm nwcm"},
    {make<DepthwiseConv2DNhwcHwcOp>, "nHWc yzc nhwc"},
    {make<DepthwiseConv2DNhwcHwcQOp>, "nHWc yzc . . nhwc"},
    {make<DepthwiseConv2DNchwChwOp>, "ncHW cyz nchw"},
    {make<DepthwiseConv2DNhwcHwcmOp>, "nHWc yzcm nhwcm"},
    {make<DepthwiseConv2DNhwcHwcmQOp>, "nHWc yzcm . . nhwcm"},
    {make<DepthwiseConv3DNdhwcDhwcOp>, "nDHWc xyzc ndhwc"},
    {make<DepthwiseConv3DNcdhwCdhwOp>, "ncDHW cxyz ncdhw"},
    {make<DepthwiseConv3DNdhwcDhwcmOp>, "nDHWc xyzcm ndhwcm"},
    {make<PoolingNwcSumOp>, "nWc z nwc"},
    {make<PoolingNwcMaxOp>, "nWc z nwc"},
    {make<PoolingNwcMinOp>, "nWc z nwc"},
    {make<PoolingNwcMaxUnsignedOp>, "nWc z nwc"},
    {make<PoolingNwcMinUnsignedOp>, "nWc z nwc"},
    {make<PoolingNcwSumOp>, "ncW z ncw"},
    {make<PoolingNcwMaxOp>, "ncW z ncw"},
    {make<PoolingNhwcSumOp>, "nHWc yz nhwc"},
    {make<PoolingNhwcMaxOp>, "nHWc yz nhwc"},
    {make<PoolingNhwcMinOp>, "nHWc yz nhwc"},
    {make<PoolingNhwcMaxUnsignedOp>, "nHWc yz nhwc"},
    {make<PoolingNhwcMinUnsignedOp>, "nHWc yz nhwc"},
    {make<PoolingNchwSumOp>, "ncHW yz nchw"},
    {make<PoolingNchwMaxOp>, "ncHW yz nchw"},
    {make<PoolingNdhwcSumOp>, "nDHWc xyz ndhwc"},
    {make<PoolingNdhwcMaxOp>, "nDHWc xyz ndhwc"},
    {make<PoolingNdhwcMinOp>, "nDHWc xyz ndhwc"},
};

/// `bounds` is indexed by letter.
static void buildNamed(BuildContext &ctx, const NamedOp &op, Type element,
                       ArrayRef<int64_t> bounds) {
  Form form = drawForm(ctx);
  SmallVector<Value> operands;
  SmallVector<StringRef, 5> words;
  op.operands.split(words, ' ');
  for (StringRef word : words) {
    if (word == ".") {
      operands.push_back(valueOfType(ctx, element));
      continue;
    }
    Sizes sizes;
    for (char letter : word) {
      sizes.push_back(bounds[llvm::toLower(letter) - 'a']);
      if (llvm::isUpper(letter))
        sizes.back() += bounds['x' - 'a' + StringRef("DHW").find(letter)] - 1;
    }
    operands.push_back(shapedOfSizes(ctx, form, element, sizes));
  }
  Value output = operands.pop_back_val();
  finish(ctx, op.maker(ctx, operands, output));
}

using Bounds = std::array<int64_t, 'z' - 'a' + 1>;

static void buildContraction(BuildContext &ctx) {
  Bounds bounds;
  for (int64_t &bound : bounds)
    bound = std::min<int64_t>(drawSize(ctx), ctx.random.between(2, 3));
  NamedOp op = ctx.random.pick(contractions);
  buildNamed(ctx, op, drawArithmeticType(ctx), bounds);
}

static void buildWindow(BuildContext &ctx) {
  Bounds bounds;
  for (int64_t &bound : bounds)
    bound = ctx.random.pick({1, 1, 2});
  NamedOp op = ctx.random.pick(windows);
  // The unsigned poolings take only integers.
  buildNamed(ctx, op, ctx.builder.getIntegerType(ctx.random.pick({8, 32})),
             bounds);
}

static void buildRandomFill(BuildContext &ctx) {
  Builder &builder = ctx.builder;
  SmallVector<Value> inputs;
  Type types[] = {builder.getF64Type(), builder.getF64Type(),
                  builder.getI32Type()};
  for (Type type : types)
    inputs.push_back(valueOfType(ctx, type));
  Form form = drawForm(ctx);
  Value output = shapedOfSizes(ctx, form, builder.getF32Type(),
                               {drawSize(ctx), drawSize(ctx)});
  finish(ctx, make<FillRng2DOp>(ctx, inputs, output));
}

void registerLinalgNamedRecipes(RecipeTable &table) {
  table.add({
      {"linalg.elementwise", 5, buildElementwise},
      {"linalg.contraction", 4, buildContraction},
      {"linalg.convolution", 2, buildWindow},
      {"linalg.fill_rng_2d", 1, buildRandomFill},
  });
}

} // namespace foldfuzz
