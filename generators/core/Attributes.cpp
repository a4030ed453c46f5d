#include "generators/core/Attributes.h"

#include "lib/compat/Attributes.h"
#include "lib/edit/Retype.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/AsmState.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinDialect.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "mlir/IR/TensorEncoding.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringExtras.h"

namespace foldfuzz {

Type randomIntegerType(Random &random, MLIRContext &context) {
  return IntegerType::get(&context,
                          random.chance(85)
                              ? random.pick({1, 8, 8, 8, 16, 32, 32, 64})
                              : random.pick({2, 3, 4, 4, 7, 13, 33, 65, 128}));
}

template <typename... Types>
static Type oneOf(Random &random, MLIRContext &context) {
  using Make = Type (*)(MLIRContext *);
  return random.pick<Make>(
      {[](MLIRContext *in) -> Type { return Types::get(in); }...})(&context);
}

Type randomFloatType(Random &random, MLIRContext &context) {
  if (random.chance(88))
    return oneOf<Float32Type, Float32Type, Float32Type, Float64Type,
                 Float64Type, Float16Type, BFloat16Type>(random, context);
  return oneOf<Float8E5M2Type, Float8E4M3FNType, Float8E4M3FNUZType,
               Float8E8M0FNUType, Float6E3M2FNType, Float4E2M1FNType,
               FloatTF32Type, Float80Type, Float128Type>(random, context);
}

static APInt wrapped(unsigned width, int64_t number) {
  return APInt(64, number, /*isSigned=*/true).sextOrTrunc(width);
}

static APInt randomBits(Random &random, unsigned width) {
  return APInt(128, {random.next(), random.next()}).zextOrTrunc(width);
}

APInt edgeInteger(Random &random, unsigned width) {
  switch (random.below(10)) {
  case 0:
  case 1:
  case 2:
  case 3:
    return wrapped(width, random.pick({0, 0, 1, 1, -1, -1, 2}));
  case 4:
    return wrapped(width, random.between(-9, 17));
  case 5:
  case 6:
    return APInt::getSignedMinValue(width) +
           wrapped(width, random.pick({0, 0, 0, -1, -1, 1, -2}));
  case 7: {
    unsigned bit = random.chance(50) ? random.pick({7, 8, 15, 16, 31, 32})
                                     : random.below(width);
    APInt power = APInt::getOneBitSet(width, bit % width);
    power += wrapped(width, random.pick({0, 0, -1, 1}));
    return random.chance(25) ? -power : power;
  }
  default:
    return randomBits(random, width);
  }
}

APFloat edgeFloat(Random &random, const llvm::fltSemantics &semantics) {
  bool negative =
      APFloat::semanticsHasSignedRepr(semantics) && random.chance(35);
  auto nearest = [&](double magnitude) {
    APFloat number(negative ? -magnitude : magnitude);
    bool inexact = false;
    number.convert(semantics, APFloat::rmNearestTiesToEven, &inexact);
    return number;
  };
  switch (random.below(12)) {
  case 0:
  case 1:
    if (APFloat::semanticsHasZero(semantics))
      return APFloat::getZero(semantics, random.chance(50));
    break;
  case 2:
    if (APFloat::semanticsHasInf(semantics))
      return APFloat::getInf(semantics, random.chance(50));
    break;
  case 3:
    if (APFloat::semanticsHasNaN(semantics))
      return random.chance(85) ? APFloat::getQNaN(semantics, negative)
                               : APFloat::getSNaN(semantics, negative);
    break;
  case 4:
    return random.pick({APFloat::getLargest, APFloat::getSmallest,
                        APFloat::getSmallestNormalized})(semantics, negative);
  case 5:
  case 6:
    return nearest(random.pick({0.5, 1.5, 2.0, 2.5, 3.0, 4.0, 0.1, 0.75}));
  case 7: {
    double power = std::ldexp(1, random.pick({7, 8, 11, 15, 24, 31, 32, 63}));
    return nearest(power + random.pick({0.0, -1.0, 1.0, -0.5, 0.5}));
  }
  case 8:
    return nearest(static_cast<double>(random.between(1, 400)) / 4);
  case 9: {
    // A neighbour of a round number, which conversions have to round.
    APFloat number = nearest(random.pick({0.5, 1.0, 1.0 + 0x1p-11, 3.0}));
    number.next(/*nextDown=*/random.chance(50));
    return number;
  }
  default:
    break;
  }
  return nearest(1);
}

int64_t illegalIndex(Random &random) {
  return random.pick<int64_t>({0, 0, -1, -1, -2, -7, -100, INT64_MIN, INT64_MIN,
                               INT64_MIN, INT64_MIN + 1, INT64_MAX,
                               int64_t(1) << 32, 100});
}

bool hasConstants(Type type) {
  constexpr int64_t maxElements = 4096;
  if (auto shaped = dyn_cast<ShapedType>(type)) {
    if (!isa<RankedTensorType, VectorType>(type) || !shaped.hasStaticShape() ||
        llvm::any_of(shaped.getShape(),
                     [](int64_t size) { return size > maxElements; }) ||
        shaped.getNumElements() > maxElements)
      return false;
    type = shaped.getElementType();
  }
  return type.isSignlessIntOrIndexOrFloat() && !type.isInteger(0);
}

TypedAttr edgeConstant(Random &random, Type type) {
  if (!hasConstants(type))
    return {};
  if (auto real = dyn_cast<FloatType>(type))
    return FloatAttr::get(type, edgeFloat(random, real.getFloatSemantics()));
  auto shaped = dyn_cast<ShapedType>(type);
  if (!shaped)
    return IntegerAttr::get(type, edgeInteger(random, storedWidth(type)));

  constexpr int64_t maxListed = 48;
  int64_t count = shaped.getNumElements();
  auto vector = dyn_cast<VectorType>(type);
  if (count > maxListed || (vector && vector.isScalable()) ||
      (count && random.chance(50)))
    count = 1;
  // Small numbers that all differ show an element in the wrong place.
  bool counting = count > 1 && random.chance(50);
  Type element = shaped.getElementType();
  SmallVector<Attribute> elements;
  for (int64_t i = 1; i <= count; ++i) {
    if (!counting)
      elements.push_back(edgeConstant(random, element));
    else if (isa<FloatType>(element))
      elements.push_back(FloatAttr::get(element, static_cast<double>(i)));
    else
      elements.push_back(integerConstant(element, i));
  }
  return cast<TypedAttr>(DenseElementsAttr::get(shaped, elements));
}

TypedAttr integerConstant(Type type, int64_t number) {
  if (!hasConstants(type))
    return {};
  APInt bits = wrapped(storedWidth(getElementTypeOrSelf(type)), number);
  if (auto shaped = dyn_cast<ShapedType>(type))
    return cast<TypedAttr>(DenseElementsAttr::get(
        shaped, ArrayRef(&bits, shaped.getNumElements() ? 1 : 0)));
  return IntegerAttr::get(type, bits);
}

TypedAttr resourceConstant(Random &random, Type type) {
  auto shaped = dyn_cast<ShapedType>(type);
  auto vector = dyn_cast<VectorType>(type);
  if (!shaped || !hasConstants(type) || (vector && vector.isScalable()))
    return {};
  unsigned width = storedWidth(shaped.getElementType());
  bool hasData = width >= 8 && llvm::isPowerOf2_32(width) && random.chance(70);
  size_t bytes = hasData ? shaped.getNumElements() * width / 8 : 0;
  uint64_t seed = random.below(1 << 16);

  // A context renames a resource whose name is taken. The name therefore
  // determines the data, and an entry that exists is used again.
  std::string name = "r" + llvm::utostr(seed) + "x" + llvm::utostr(bytes);
  auto &manager =
      DenseResourceElementsHandle::getManagerInterface(type.getContext());
  auto *entry = manager.getBlobManager().lookup(name);
  if (!entry) {
    std::optional<AsmResourceBlob> blob;
    if (bytes) {
      blob = HeapAsmResourceBlob::allocate(bytes, /*align=*/16);
      for (char &byte : blob->getMutableData())
        byte = static_cast<char>(scramble(++seed));
    }
    entry = &manager.getBlobManager().insert(name, std::move(blob));
  }
  return DenseResourceElementsAttr::get(
      shaped, DenseResourceElementsHandle(
                  entry, cast<BuiltinDialect>(manager.getDialect())));
}

TypedAttr sparseConstant(Random &random, Type type) {
  auto tensor = dyn_cast<RankedTensorType>(type);
  if (!tensor || !hasConstants(type) || !tensor.getRank() ||
      !tensor.getNumElements())
    return {};
  SmallVector<int64_t> position;
  for (int64_t size : tensor.getShape())
    position.push_back(random.below(size));
  auto positions = RankedTensorType::get(
      {1, tensor.getRank()}, IntegerType::get(type.getContext(), 64));
  return SparseElementsAttr::get(
      tensor, DenseElementsAttr::get(positions, ArrayRef(position)),
      cast<DenseElementsAttr>(edgeConstant(
          random, RankedTensorType::get({1}, tensor.getElementType()))));
}

Attribute randomEncoding(Random &random, RankedTensorType type,
                         ArrayRef<Attribute> extra) {
  // A sparse encoding fits only one rank, so several are tried.
  if (!extra.empty() && random.chance(60))
    for (size_t tries = std::min<size_t>(extra.size(), 12); tries; --tries)
      if (Attribute valid = tensorType(type.getShape(), type.getElementType(),
                                       random.pick(extra))
                                .getEncoding())
        return valid;
  Builder builder(type.getContext());
  if (random.chance(70))
    return builder.getStringAttr(random.chance(80) ? "packed" : "tiled");
  if (random.chance(25))
    return builder.getI32IntegerAttr(7);
  SmallVector<int64_t> bounds;
  for (int64_t size : type.getShape())
    bounds.push_back(std::max<int64_t>(size, 64));
  return builder.getDictionaryAttr(
      builder.getNamedAttr("bounds", builder.getI64ArrayAttr(bounds)));
}

Attribute randomMemorySpace(Random &random, MLIRContext &context) {
  Builder builder(&context);
  if (random.chance(20))
    return builder.getStringAttr("scratch");
  return builder.getI64IntegerAttr(random.pick({1, 1, 3}));
}

static arith::FastMathFlags drawFastMath(Random &random) {
  using enum arith::FastMathFlags;
  if (random.chance(15))
    return fast;
  // The others excuse any result, so that nothing could be learnt.
  arith::FastMathFlags flags = none;
  for (auto flag : {nnan, ninf, nsz})
    flags = flags | (random.chance(50) ? flag : none);
  return random.chance(25) ? flags | random.pick({contract, contract, reassoc})
                           : flags;
}

bool drawFlags(Random &random, Operation *op) {
  MLIRContext *context = op->getContext();
  bool hasFlags = false;
  auto set = [&](StringRef name, Attribute flag) {
    op->setInherentAttr(StringAttr::get(context, name), flag);
    hasFlags = true;
  };
  if (auto wraps = dyn_cast<arith::ArithIntegerOverflowFlagsInterface>(op)) {
    using enum arith::IntegerOverflowFlags;
    set(wraps.getIntegerOverflowAttrName(),
        arith::IntegerOverflowFlagsAttr::get(
            context, random.pick({nsw, nsw, nuw, nsw | nuw, nsw | nuw, none})));
  }
  if (auto fast = dyn_cast<arith::ArithFastMathInterface>(op))
    set(fast.getFastMathAttrName(),
        arith::FastMathFlagsAttr::get(context, drawFastMath(random)));
  if (auto rounds = dyn_cast<arith::ArithRoundingModeInterface>(op)) {
    auto mode = static_cast<arith::RoundingMode>(
        random.below(arith::getMaxEnumValForRoundingMode() + 1));
    set(rounds.getRoundingModeAttrName(),
        random.chance(60) ? arith::RoundingModeAttr::get(context, mode)
                          : Attribute());
  }
  if (isa<arith::DivSIOp, arith::DivUIOp, arith::ShRSIOp, arith::ShRUIOp>(op) &&
      compat::declares(op, "isExact"))
    set("isExact", random.chance(60) ? UnitAttr::get(context) : Attribute());
  return hasFlags;
}

} // namespace foldfuzz
