// Recipes for the ops of `tosa` that work along an axis, or on windows.
#include "generators/tosa/Tosa.h"

namespace foldfuzz::tosarecipes {
namespace {

void buildReduce(BuildContext &ctx) {
  StringRef name =
      ctx.random.pick({"reduce_all", "reduce_any", "reduce_max", "reduce_min",
                       "reduce_product", "reduce_sum", "argmax", "argmax"});
  Value input =
      someOperand(ctx, name.starts_with("reduce_a") ? Bools : Numbers, 1);
  Type element = elementOf(input);
  Sizes sizes = ctx.concrete.sizes(input);
  unsigned axis = ctx.chance(50) ? llvm::min_element(sizes) - sizes.begin()
                                 : ctx.random.below(sizes.size());
  SmallVector<NamedAttribute> attributes{
      {"axis", ctx.builder.getI32IntegerAttr(axis)}};
  if (name.ends_with("max") || name.ends_with("min"))
    attributes.push_back(drawNanMode(ctx));
  sizes[axis] = 1;
  if (name == "argmax") {
    sizes.erase(sizes.begin() + axis);
    element = ctx.builder.getIntegerType(ctx.random.pick({32, 32, 32, 64, 16}));
  }
  emit(ctx, name, input, element, sizes, attributes);
}

/// An element type that sums have an accumulator for.
Type drawSummable(BuildContext &ctx) {
  Builder &builder = ctx.builder;
  Type other = drawElement(ctx, Numbers);
  if (storageOf(other).isSignlessInteger(8))
    return other;
  return ctx.random.pick<Type>({builder.getI8Type(), builder.getI16Type(),
                                builder.getF32Type(), builder.getF32Type(),
                                builder.getF16Type(), builder.getBF16Type()});
}

Type accumulatorOf(Type element) {
  Builder builder(element.getContext());
  if (isa<FloatType>(element))
    return builder.getF32Type();
  return builder.getIntegerType(element.isInteger(16) ? 48 : 32);
}

/// The type of a sum of products of `element`.
Type productOf(Type element) {
  return isa<FloatType>(element) ? element : accumulatorOf(element);
}

Value someImage(BuildContext &ctx, Type element, unsigned rank) {
  Sizes sizes = drawFilledSizes(ctx, rank);
  sizes.truncate(rank);
  sizes.front() = ctx.random.pick({1, 1, 2});
  sizes.back() = ctx.random.pick({1, 1, 2});
  if (ctx.chance(20))
    std::fill(sizes.begin() + 1, sizes.end() - 1, 1);
  return operandOf(ctx, element, sizes);
}

/// Often pads an image, mostly with `usual` and between its ends.
Value maybePad(BuildContext &ctx, Value image, TypedAttr usual) {
  if (ctx.chance(40))
    return image;
  Sizes padding(2 * ctx.concrete.sizes(image).size());
  for (auto [i, amount] : llvm::enumerate(padding))
    amount = ctx.chance(i < 2 || i + 2 >= padding.size() ? 3 : 50);
  Type element = elementOf(image);
  TypedAttr filler = ctx.chance(80) ? usual : drawNumber(ctx, element);
  return emitPad(ctx, image, padding, constantOf(ctx, element, {1}, filler));
}

/// Windows that cover an image exactly.
struct Windows {
  Sizes kernel, pad, stride, dilation;
  /// Of the result, with the channels of the image.
  Sizes sizes;

  Windows(BuildContext &ctx, Value image, bool dilates)
      : sizes(ctx.concrete.sizes(image)) {
    for (int64_t &size : MutableArrayRef(sizes).drop_front().drop_back()) {
      int64_t taps = ctx.random.between(1, 3);
      int64_t spread = dilates && ctx.chance(20) ? 2 : 1;
      int64_t low = taps > 1 && ctx.chance(30);
      int64_t high = taps > 1 && ctx.chance(30);
      auto travel = [&] { return size - 1 + low + high - (taps - 1) * spread; };
      while (travel() < 0)
        --taps;
      if (std::max(low, high) >= taps)
        low = high = 0;
      kernel.push_back(taps);
      pad.append({low, high});
      stride.push_back(travel() % 2 == 0 && ctx.chance(35) ? 2 : 1);
      dilation.push_back(spread);
      size = travel() / stride.back() + 1;
    }
  }
};

NamedAttribute list(BuildContext &ctx, StringRef name,
                    ArrayRef<int64_t> numbers) {
  return {name, ctx.builder.getDenseI64ArrayAttr(numbers)};
}

/// The least value of an element, or for floats at times the least finite one.
TypedAttr drawLeast(BuildContext &ctx, Type element) {
  Type type = storageOf(element);
  if (auto real = dyn_cast<FloatType>(type)) {
    const llvm::fltSemantics &format = real.getFloatSemantics();
    return FloatAttr::get(type,
                          APFloat::semanticsHasInf(format) && ctx.chance(30)
                              ? APFloat::getInf(format, true)
                              : APFloat::getLargest(format, true));
  }
  if (type.isUnsignedInteger())
    return numberOf(type, 0);
  return IntegerAttr::get(
      type, APInt::getSignedMinValue(type.getIntOrFloatBitWidth()));
}

void buildMaxPool(BuildContext &ctx) {
  Type element = drawElement(ctx, Numbers);
  Value image = someImage(ctx, element, 4);
  image = maybePad(ctx, image, drawLeast(ctx, element));
  Windows windows(ctx, image, /*dilates=*/false);
  emit(ctx, "max_pool2d", image, element, windows.sizes,
       {list(ctx, "kernel", windows.kernel), list(ctx, "pad", windows.pad),
        list(ctx, "stride", windows.stride), drawNanMode(ctx)});
}

void buildAveragePool(BuildContext &ctx) {
  Type element = drawSummable(ctx);
  TypedAttr point = drawZeroPoint(ctx, element);
  Value image = maybePad(ctx, someImage(ctx, element, 4), point);
  Windows windows(ctx, image, /*dilates=*/false);
  Value operands[] = {image, parameter(ctx, point),
                      parameter(ctx, drawZeroPoint(ctx, element))};
  Type sum = isa<FloatType>(element) ? accumulatorOf(element)
                                     : ctx.builder.getI32Type();
  emit(ctx, "avg_pool2d", operands, element, windows.sizes,
       {list(ctx, "kernel", windows.kernel),
        list(ctx, "pad", windows.pad),
        list(ctx, "stride", windows.stride),
        {"acc_type", TypeAttr::get(sum)}});
}

void buildConvolution(BuildContext &ctx) {
  StringRef name = ctx.chance(80)
                       ? ctx.random.pick({"conv2d", "depthwise_conv2d"})
                       : ctx.random.pick({"conv3d", "transpose_conv2d"});
  Type element = drawSummable(ctx);
  Type weight = element.isInteger(16) ? ctx.builder.getI8Type() : element;
  TypedAttr point = drawZeroPoint(ctx, element);
  Value image =
      maybePad(ctx, someImage(ctx, element, name == "conv3d" ? 5 : 4), point);
  Windows windows(ctx, image, /*dilates=*/true);
  SmallVector<NamedAttribute> attributes{
      list(ctx, "stride", windows.stride),
      {"acc_type", TypeAttr::get(accumulatorOf(element))}};
  Sizes sizes = windows.sizes, shape = windows.kernel;
  if (name == "transpose_conv2d") {
    sizes = ctx.concrete.sizes(image);
    for (auto [i, taps] : llvm::enumerate(shape))
      sizes[i + 1] = (sizes[i + 1] - 1) * windows.stride[i] +
                     windows.pad[2 * i] + windows.pad[2 * i + 1] + taps;
    attributes.push_back(list(ctx, "out_pad", windows.pad));
  } else {
    attributes.append({list(ctx, "pad", windows.pad),
                       list(ctx, "dilation", windows.dilation)});
  }
  int64_t filters = ctx.random.between(1, 2);
  shape.push_back(sizes.back());
  if (name == "depthwise_conv2d") {
    shape.push_back(filters);
    sizes.back() *= filters;
  } else {
    shape.insert(shape.begin(), filters);
    sizes.back() = filters;
  }
  bool isStatic = name == "transpose_conv2d" || ctx.chance(75);
  Value operands[] = {
      image, (isStatic ? staticOperandOf : operandOf)(ctx, weight, shape),
      operandOf(ctx, productOf(element), ctx.chance(30) ? 1 : sizes.back()),
      parameter(ctx, point), parameter(ctx, drawZeroPoint(ctx, weight))};
  emit(ctx, name, operands, productOf(element), sizes, attributes);
}

void buildMatMul(BuildContext &ctx) {
  Type element = drawSummable(ctx);
  Sizes n = drawFilledSizes(ctx, 4);
  Value operands[] = {operandOf(ctx, element, {n[0], n[1], n[2]}),
                      operandOf(ctx, element, {n[0], n[2], n[3]}),
                      parameter(ctx, drawZeroPoint(ctx, element)),
                      parameter(ctx, drawZeroPoint(ctx, element))};
  emit(ctx, "matmul", operands, productOf(element), {n[0], n[1], n[3]});
}

void buildResize(BuildContext &ctx) {
  Type element = drawSummable(ctx);
  Value image = someImage(ctx, element, 4);
  Sizes sizes = ctx.concrete.sizes(image), scales, offsets, borders;
  unsigned changes = ctx.random.pick({0, 25, 70});
  for (int64_t &size : MutableArrayRef(sizes).slice(1, 2)) {
    int64_t up = ctx.random.between(1, 4);
    int64_t down = ctx.chance(changes) ? ctx.random.between(1, 4) : up;
    int64_t offset = ctx.chance(changes) ? ctx.random.between(-up, 0) : 0;
    int64_t travel = (size - 1) * up - offset;
    scales.append({up, down});
    offsets.push_back(offset);
    borders.push_back(-(travel % down));
    size = travel / down + 1;
  }
  bool interpolates = ctx.chance(50);
  Value operands[] = {image, shapeOf(ctx, scales), shapeOf(ctx, offsets),
                      shapeOf(ctx, borders)};
  emit(ctx, "resize", operands, interpolates ? productOf(element) : element,
       sizes, resizeMode(ctx, interpolates));
}

} // namespace

void addReductions(RecipeTable &table) {
  table.add({
      {"tosa.reduce", 12, buildReduce},
      {"tosa.max-pool", 7, buildMaxPool},
      {"tosa.average-pool", 2, buildAveragePool},
      {"tosa.convolution", 8, buildConvolution},
      {"tosa.matmul", 1, buildMatMul},
      {"tosa.resize", 5, buildResize},
  });
}

} // namespace foldfuzz::tosarecipes
