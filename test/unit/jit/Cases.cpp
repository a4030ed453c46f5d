// Lifts ops out of generated programs, and draws their arguments.
#include "test/unit/jit/Cases.h"

#include "generators/Generator.h"
#include "lib/edit/Retype.h"
#include "lib/support/IR.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Transforms/RegionUtils.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Regex.h"

#include <cmath>

namespace foldfuzz::jit {
namespace {

bool isPlainScalar(Type type) {
  return type.isIndex() || type.isF32() || type.isF64() ||
         (type.isSignlessInteger() &&
          llvm::is_contained({1u, 8u, 16u, 32u, 64u},
                             type.getIntOrFloatBitWidth()));
}

/// Whether every host can pass and print a value of the type.
bool isRunnable(Type type, uint64_t maxElements) {
  if (auto complex = dyn_cast<ComplexType>(type))
    return complex.getElementType().isF32() || complex.getElementType().isF64();
  auto shaped = dyn_cast<ShapedType>(type);
  if (!shaped)
    return isPlainScalar(type);
  if (auto vector = dyn_cast<VectorType>(type); vector && vector.isScalable())
    return false;
  if (auto tensor = dyn_cast<RankedTensorType>(type);
      tensor && tensor.getEncoding())
    return false;
  if (auto memref = dyn_cast<BaseMemRefType>(type);
      memref && memref.getMemorySpace())
    return false;
  if (auto memref = dyn_cast<MemRefType>(type)) {
    auto isSmall = [](int64_t n) {
      return ShapedType::isDynamic(n) || (n >= 0 && n <= 256);
    };
    auto strided = dyn_cast<StridedLayoutAttr>(memref.getLayout());
    if (strided ? !isSmall(strided.getOffset()) ||
                      !llvm::all_of(strided.getStrides(), isSmall)
                : !memref.getLayout().isIdentity())
      return false;
  }
  uint64_t count = 1;
  if (shaped.hasRank())
    for (int64_t size : shaped.getShape())
      count = llvm::SaturatingMultiply<uint64_t>(
          count, ShapedType::isDynamic(size) ? 2 : std::max<int64_t>(size, 1));
  return count <= maxElements && isPlainScalar(shaped.getElementType());
}

/// A shape, a zero point or a table of `tosa`, which may have to be constant.
bool isParameter(Operation *op, Value input) {
  auto type = dyn_cast<RankedTensorType>(input.getType());
  return op->getName().getDialectNamespace() == "tosa" &&
         matchPattern(input, m_Constant()) && input != op->getOperand(0) &&
         (!type || (type.getRank() == 1 &&
                    (type.getDimSize(0) == 1 || type.getDimSize(0) > 100)));
}

std::optional<Case> isolate(Operation *op, uint64_t maxElements) {
  auto fits = [&](Type type) { return isRunnable(type, maxElements); };
  llvm::SetVector<Value> inputs(llvm::from_range, op->getOperands());
  getUsedValuesDefinedAbove(op->getRegions(), inputs);
  auto parameters = llvm::filter_to_vector(
      inputs, [&](Value input) { return isParameter(op, input); });
  inputs.set_subtract(parameters);
  SmallVector<Type> types(ValueRange(inputs.getArrayRef()).getTypes());
  auto hasOddResult = [&](Operation *inner) {
    return llvm::all_of(inner->getResultTypes(), fits)
               ? WalkResult::advance()
               : WalkResult::interrupt();
  };
  if (op->hasTrait<OpTrait::IsTerminator>() || !llvm::all_of(types, fits) ||
      op->walk(hasOddResult).wasInterrupted())
    return std::nullopt;

  OpBuilder builder(op->getContext());
  Location at = builder.getUnknownLoc();
  Case subject{ModuleOp::create(at)};
  builder.setInsertionPointToEnd(subject.module->getBody());
  auto function = func::FuncOp::create(
      builder, at, "f", builder.getFunctionType(types, op->getResultTypes()));
  builder.setInsertionPointToEnd(function.addEntryBlock());
  IRMapping mapping;
  mapping.map(inputs, function.getArguments());
  for (Value parameter : parameters)
    builder.clone(*parameter.getDefiningOp(), mapping);
  func::ReturnOp::create(builder, at,
                         builder.clone(*op, mapping)->getResults());
  for (Value input : inputs)
    (void)matchPattern(input, m_Constant(&subject.hints.emplace_back()));
  if (verifierError(*subject.module))
    return std::nullopt;
  return subject;
}

std::string variantOf(Operation *op) {
  std::string variant = op->getName().getStringRef().str();
  for (StringRef name : {"predicate", "pred", "kind", "nan_mode", "mode"})
    if (Attribute attribute = op->getAttr(name))
      variant += textOf(attribute);
  return variant;
}

struct Drawer {
  Random &random;
  /// Boundary values. The others are small, and their sums are exact.
  bool wildIntegers, wildFloats;
  /// Most dynamic sizes are this one, so that shapes often agree.
  int64_t size = random.between(1, 3);

  Attribute scalar(Type type) {
    if (auto complex = dyn_cast<ComplexType>(type))
      return ArrayAttr::get(
          type.getContext(),
          {scalar(complex.getElementType()), scalar(complex.getElementType())});
    if (isa<FloatType>(type)) {
      if (wildFloats && random.chance(60))
        return FloatAttr::get(
            type, random.pick<double>({0.0, -0.0, 0.1, -0.5, 2.5, 1e-40, 3e38,
                                       16777217.0, INFINITY, -INFINITY, NAN}));
      return FloatAttr::get(type, (2 * random.between(-6, 6) + 1) / 4.0);
    }
    unsigned width = storedWidth(type);
    auto number = [&](uint64_t bits) { return APInt(64, bits).trunc(width); };
    if (wildIntegers && random.chance(70))
      return IntegerAttr::get(
          type, random.pick({APInt::getSignedMinValue(width),
                             APInt::getSignedMaxValue(width), number(-1),
                             number(-7), number(width), number(width - 1),
                             number(random.next())}));
    return IntegerAttr::get(type,
                            number(random.pick({0, 0, 1, 1, 2, 3, 4, 5})));
  }

  Attribute value(Type type) {
    auto shaped = dyn_cast<ShapedType>(type);
    if (!shaped)
      return scalar(type);
    SmallVector<int64_t> sizes(random.below(3), ShapedType::kDynamic);
    if (shaped.hasRank())
      sizes.assign(shaped.getShape().begin(), shaped.getShape().end());
    for (int64_t &each : sizes)
      if (ShapedType::isDynamic(each))
        each = random.chance(70) ? size : random.between(0, 4);
    if (!isa<VectorType>(type))
      shaped = RankedTensorType::get(sizes, shaped.getElementType());
    SmallVector<Attribute> elements(shaped.getNumElements());
    for (Attribute &element : elements)
      element = scalar(shaped.getElementType());
    return DenseElementsAttr::get(shaped, elements);
  }
};

} // namespace

void forEachCase(MLIRContext &context, const Search &search,
                 function_ref<bool(Case)> take) {
  StringRef dialect = search.dialect;
  unsigned quota = search.quota;
  Generator generator(context, {.dialects = {dialect.str()}});
  llvm::StringMap<unsigned> taken, offered;
  for (uint64_t seed = 0; seed < search.programs; ++seed) {
    Random random(search.firstSeed + seed);
    Contributors contributors;
    OwningOpRef<ModuleOp> module = generator.generate(random, contributors);
    module->walk([&](Operation *op) {
      if (op->getName().getDialectNamespace() != dialect ||
          (search.isWanted && !search.isWanted(op->getName())))
        return;
      std::string variant = variantOf(op);
      if (taken[variant] == quota || offered[variant] == 20 * quota)
        return;
      if (std::optional<Case> subject = isolate(op, search.maxElements)) {
        ++offered[variant];
        taken[variant] += take(std::move(*subject));
      }
    });
  }
}

SmallVector<Attribute> drawArguments(const Case &subject, Random &random) {
  // Elsewhere the order of a sum, and so its rounding, is up to the lowering.
  bool isOnNumbers = llvm::is_contained<ArrayRef<StringRef>>(
      {"arith", "math", "complex", "llvm", "spirv"},
      subject.op().getName().getDialectNamespace());
  Operation *last = subject.function().front().back().getPrevNode();
  StringRef name = last ? last->getName().getStringRef() : "";
  isOnNumbers =
      name.starts_with("tosa.")
          ? !llvm::Regex("conv|matmul|avg|sum|product|resize").match(name)
          : isOnNumbers;
  // A lowered nest runs a huge outer loop even if an inner one is empty, and a
  // lowered switch looks at only 32 bits.
  bool wantsSmallIntegers =
      subject.function()
          .walk([](Operation *op) {
            return isa<scf::ParallelOp, scf::ForallOp, affine::AffineParallelOp,
                       scf::IndexSwitchOp>(op)
                       ? WalkResult::interrupt()
                       : WalkResult::advance();
          })
          .wasInterrupted();
  Drawer drawer{random, !wantsSmallIntegers && random.chance(50),
                isOnNumbers && random.chance(60)};
  SmallVector<Attribute> arguments;
  for (auto [type, hint] : llvm::zip_longest(
           subject.function().getArgumentTypes(), subject.hints)) {
    auto known = dyn_cast_or_null<TypedAttr>(hint.value_or(nullptr));
    bool fits = isa_and_nonnull<IntegerAttr, DenseIntElementsAttr>(known) &&
                known.getType() == *type;
    arguments.push_back(fits && !wantsSmallIntegers && random.chance(60)
                            ? known
                            : drawer.value(*type));
  }
  return arguments;
}

} // namespace foldfuzz::jit
