#include "lib/tracing/Traits.h"

#include "mlir/IR/AttrTypeSubElements.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/IntegerSet.h"
#include "mlir/IR/Verifier.h"
#include "llvm/ADT/SetVector.h"

namespace foldfuzz {

using namespace mlir;

constexpr StringLiteral stridesName = "static_strides", valueName = "value";
/// Larger maps would take too many runs to shrink.
constexpr unsigned mostTerms = 24;

static SetVector<Operation *> withProducers(Operation *op) {
  SetVector<Operation *> ops;
  ops.insert(op);
  for (Value operand : op->getOperands())
    if (Operation *producer = operand.getDefiningOp())
      ops.insert(producer);
  return ops;
}

static bool isScalable(Type type) {
  return type
      .walk([](VectorType vector) {
        return vector.isScalable() ? WalkResult::interrupt()
                                   : WalkResult::advance();
      })
      .wasInterrupted();
}

static IntegerAttr numberOf(Operation *op) {
  return op && op->hasTrait<OpTrait::ConstantLike>()
             ? op->getAttrOfType<IntegerAttr>(valueName)
             : nullptr;
}

/// If `op` is a constant of integers whose attribute has another type than its
/// result, the attribute that would fit. Otherwise null.
static Attribute refitted(Operation *op) {
  if (!op->hasTrait<OpTrait::ConstantLike>())
    return {};
  Type type = op->getResultTypes()[0];
  auto vector = dyn_cast<VectorType>(type);
  auto integer = dyn_cast<IntegerType>(vector ? vector.getElementType() : type);
  if (!integer)
    return {};
  auto fit = [&](const APInt &number) {
    return number.sextOrTrunc(integer.getWidth());
  };
  Attribute old = op->getAttr(valueName), fitting;
  if (auto number = dyn_cast_if_present<IntegerAttr>(old); number && !vector)
    fitting = IntegerAttr::get(type, fit(number.getValue()));
  if (auto dense = dyn_cast_if_present<DenseIntElementsAttr>(old);
      dense && vector && dense.getType() != type &&
      dense.size() == vector.getNumElements())
    fitting = DenseElementsAttr::get(vector, llvm::map_to_vector(dense, fit));
  return fitting == old ? nullptr : fitting;
}

/// The misfit constants that `op` or its producers take.
static SmallVector<Operation *> misfitsNear(Operation *op) {
  SetVector<Operation *> near;
  for (Operation *each : withProducers(op))
    near.insert_range(withProducers(each));
  return llvm::filter_to_vector(near, refitted);
}

/// The unit attributes of `op` with null, and those that differ from a default
/// with that default.
static SmallVector<std::pair<StringAttr, Attribute>> optionsOf(Operation *op) {
  SmallVector<std::pair<StringAttr, Attribute>> options;
  if (!op->getPropertiesStorage())
    return options;
  OwningOpRef<Operation *> plain =
      Operation::create(OperationState(op->getLoc(), op->getName()));
  for (StringAttr name : op->getName().getAttributeNames()) {
    Attribute value = op->getInherentAttr(name).value_or(nullptr);
    Attribute usual = plain.get()->getInherentAttr(name).value_or(nullptr);
    if (value && value != usual && !isa<DenseArrayAttr>(value) &&
        (usual || isa<UnitAttr>(value)))
      options.emplace_back(name, usual);
  }
  return options;
}

std::vector<std::string> traitsOf(Operation *op) {
  std::vector<std::string> traits;
  auto add = [&](StringRef name, bool holds) {
    if (holds && !llvm::is_contained(traits, name))
      traits.push_back(name.str());
  };
  SetVector<Operation *> ops = withProducers(op);
  add(trait::misfit, !misfitsNear(op).empty());
  for (Operation *each : ops)
    add(trait::scalable, llvm::any_of(each->getOperandTypes(), isScalable) ||
                             llvm::any_of(each->getResultTypes(), isScalable));
  if (auto strides = op->getAttrOfType<DenseI64ArrayAttr>(stridesName))
    add(trait::strides, llvm::any_of(strides.asArrayRef(),
                                     [](int64_t each) { return each != 1; }));
  add(trait::usedResult, op->getNumRegions() > 0 && !op->use_empty());
  for (Operation *each : ops)
    for (auto [name, usual] : optionsOf(each))
      add(name, true);
  return traits;
}

/// Puts what `change` makes of each expression of `op` in its place.
static void changeExpressions(Operation *op,
                              function_ref<AffineExpr(AffineExpr)> change) {
  for (NamedAttribute named : op->getAttrDictionary()) {
    Attribute value = named.getValue();
    if (auto attribute = dyn_cast<AffineMapAttr>(value)) {
      AffineMap map = attribute.getValue();
      value = AffineMapAttr::get(AffineMap::get(
          map.getNumDims(), map.getNumSymbols(),
          llvm::map_to_vector(map.getResults(), change), op->getContext()));
    } else if (auto condition = dyn_cast<IntegerSetAttr>(value)) {
      IntegerSet set = condition.getValue();
      value = IntegerSetAttr::get(IntegerSet::get(
          set.getNumDims(), set.getNumSymbols(),
          llvm::map_to_vector(set.getConstraints(), change), set.getEqFlags()));
    }
    if (value != named.getValue())
      op->setAttr(named.getName(), value);
  }
}

static std::string termName(unsigned term, bool isRight) {
  return (isRight ? "term right " : "term left ") + std::to_string(term);
}

bool isTerm(StringRef trait) { return trait.starts_with("term "); }

/// `expr` without those of its halves that `traits` name. `count` numbers the
/// terms, whether they stay or not.
static AffineExpr withoutTerms(AffineExpr expr, ArrayRef<std::string> traits,
                               unsigned &count) {
  auto binary = dyn_cast<AffineBinaryOpExpr>(expr);
  if (!binary)
    return expr;
  unsigned term = count++;
  AffineExpr left = withoutTerms(binary.getLHS(), traits, count),
             right = withoutTerms(binary.getRHS(), traits, count);
  if (llvm::is_contained(traits, termName(term, /*isRight=*/true)))
    return left;
  if (llvm::is_contained(traits, termName(term, /*isRight=*/false)))
    return right;
  // Building it anew would simplify it.
  if (left == binary.getLHS() && right == binary.getRHS())
    return expr;
  return getAffineBinaryOpExpr(expr.getKind(), left, right);
}

std::vector<std::string> termsOf(Operation *op) {
  unsigned count = 0;
  changeExpressions(
      op, [&](AffineExpr expr) { return withoutTerms(expr, {}, count); });
  std::vector<std::string> terms;
  for (unsigned term = 0; term < std::min(count, mostTerms); ++term)
    for (bool isRight : {true, false})
      terms.push_back(termName(term, isRight));
  return terms;
}

/// The operators that are not linear, the most unusual last. `ceildiv` counts
/// as `floordiv`, since the same code mostly handles both.
constexpr const char *operators[] = {"",    "mod c", "floordiv c",
                                     "* s", "mod s", "floordiv s"};

static unsigned operatorOf(AffineExpr expr) {
  auto binary = dyn_cast<AffineBinaryOpExpr>(expr);
  if (!binary || expr.getKind() == AffineExprKind::Add)
    return 0;
  bool byConstant = isa<AffineConstantExpr>(binary.getRHS());
  if (expr.getKind() == AffineExprKind::Mul)
    return byConstant ? 0 : 3;
  return (expr.getKind() == AffineExprKind::Mod ? 1 : 2) + (byConstant ? 0 : 3);
}

/// The most unusual of the outermost operators in `expr`, and of those in its
/// left half.
static std::pair<unsigned, unsigned> operatorsOf(AffineExpr expr) {
  auto binary = dyn_cast<AffineBinaryOpExpr>(expr);
  if (!binary)
    return {};
  if (unsigned outer = operatorOf(expr))
    return {outer, operatorsOf(binary.getLHS()).first};
  return std::max(operatorsOf(binary.getLHS()), operatorsOf(binary.getRHS()));
}

std::string describeTerms(Operation *op) {
  std::pair<unsigned, unsigned> most;
  changeExpressions(op, [&](AffineExpr expr) {
    most = std::max(most, operatorsOf(expr));
    return expr;
  });
  std::string text = operators[most.first];
  return most.second ? text + " of " + operators[most.second] : text;
}

static void fixLengths(Operation *module) {
  auto fixed = [](VectorType type) {
    return VectorType::get(type.getShape(), type.getElementType());
  };
  AttrTypeReplacer replacer;
  replacer.addReplacement([&](VectorType type) -> Type { return fixed(type); });
  replacer.addReplacement([&](DenseElementsAttr elements) -> Attribute {
    auto type = dyn_cast<VectorType>(elements.getType());
    return type && type.isScalable() ? elements.reshape(fixed(type)) : elements;
  });
  replacer.recursivelyReplaceElementsIn(module, /*replaceAttrs=*/true,
                                        /*replaceLocs=*/false,
                                        /*replaceTypes=*/true);
}

static void makeStridesOne(Operation *op) {
  auto strides = op->getAttrOfType<DenseI64ArrayAttr>(stridesName);
  if (!strides)
    return;
  // The dynamic ones are the last operands.
  size_t numDynamic = llvm::count(strides.asArrayRef(), ShapedType::kDynamic);
  op->eraseOperands(op->getNumOperands() - numDynamic, numDynamic);
  Builder builder(op->getContext());
  if (auto sizes =
          op->getAttrOfType<DenseI32ArrayAttr>("operandSegmentSizes")) {
    SmallVector<int32_t> fewer(sizes.asArrayRef());
    fewer.back() = 0;
    op->setAttr("operandSegmentSizes", builder.getDenseI32ArrayAttr(fewer));
  }
  op->setAttr(stridesName, builder.getDenseI64ArrayAttr(
                               SmallVector<int64_t>(strides.size(), 1)));
}

/// Gives the users of `op` a value that no rule can see through.
static void leaveUnused(Operation *op) {
  OpBuilder builder(op);
  op->replaceAllUsesWith(builder.create(
      op->getLoc(),
      builder.getStringAttr(UnrealizedConversionCastOp::getOperationName()), {},
      op->getResultTypes()));
}

static void edit(Operation *module, Operation *op,
                 ArrayRef<std::string> traits) {
  auto lacks = [&](StringRef name) { return llvm::is_contained(traits, name); };
  for (Operation *each : withProducers(op)) {
    for (auto [name, usual] : optionsOf(each))
      if (lacks(name))
        each->setInherentAttr(name, usual);
    IntegerAttr number = numberOf(each);
    if (number && lacks(trait::marker) &&
        number.getValue().isMinSignedValue() && number.getType().isIndex())
      each->setAttr(valueName, IntegerAttr::get(number.getType(), -1));
  }
  if (lacks(trait::misfit))
    for (Operation *constant : misfitsNear(op))
      constant->setAttr(valueName, refitted(constant));
  unsigned count = 0;
  changeExpressions(
      op, [&](AffineExpr expr) { return withoutTerms(expr, traits, count); });
  if (lacks(trait::strides))
    makeStridesOne(op);
  if (lacks(trait::usedResult))
    leaveUnused(op);
  if (lacks(trait::scalable))
    fixLengths(module);
}

void removeTraits(Operation *op, ArrayRef<std::string> traits) {
  Operation *module = op;
  while (module->getParentOp())
    module = module->getParentOp();
  ScopedDiagnosticHandler quiet(op->getContext(), [](Diagnostic &) {});
  auto isValidWithout = [&](ArrayRef<std::string> some) {
    IRMapping copies;
    OwningOpRef<Operation *> trial = module->clone(copies);
    edit(*trial, copies.lookup(op), some);
    return succeeded(verify(*trial));
  };
  if (isValidWithout(traits))
    return edit(module, op, traits);
  std::vector<std::string> possible;
  for (const std::string &trait : traits) {
    possible.push_back(trait);
    if (!isValidWithout(possible))
      possible.pop_back();
  }
  edit(module, op, possible);
}

} // namespace foldfuzz
