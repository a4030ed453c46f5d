// Varies predicates, flags, affine maps, and the numbers of attributes and
// constants.
#include "lib/edit/Affine.h"
#include "lib/edit/Enums.h"
#include "lib/edit/Functions.h"
#include "lib/edit/Ops.h"
#include "lib/edit/WellFormed.h"
#include "lib/explain/Varier.h"
#include "lib/reduce/Smaller.h"
#include "lib/support/IR.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"

namespace foldfuzz {

/// Longer lists are not varied item by item.
constexpr int64_t longestList = 8;

/// Offers the program with `part` in the place of the part at hand.
using Put = function_ref<void(const Aspect &, const Twine &value, Attribute)>;

//===----------------------------------------------------------------------===//
// Numbers
//===----------------------------------------------------------------------===//

static std::string spell(IntegerAttr number) {
  if (number.getType().isInteger(1))
    return number.getValue().isOne() ? "true" : "false";
  return llvm::toString(number.getValue(), 10,
                        !number.getType().isUnsignedInteger());
}

static std::string spell(const APFloat &number) {
  SmallString<32> text;
  number.toString(text);
  return text.str().str();
}

/// `isData` says that it is no size, position or the like, which would be
/// absurd at the ends of its type.
static void varyInteger(IntegerAttr old, const std::string &subject,
                        bool isData, Put put) {
  APInt number = old.getValue();
  unsigned width = number.getBitWidth();
  if (width == 0)
    return;
  SmallVector<APInt> others;
  if (isData || number.abs().ugt(longestList))
    others = smallerThan(number);
  for (uint64_t small : {0, 1, 2})
    others.emplace_back(width, small, false, /*implicitTrunc=*/true);
  others.append({number - 1, number + 1});
  if (isData)
    others.append(
        {APInt::getSignedMinValue(width), APInt::getSignedMaxValue(width)});
  else if (!number.isNegative())
    llvm::erase_if(others, std::mem_fn(&APInt::isNegative));
  llvm::sort(others, [&](const APInt &a, const APInt &b) {
    return old.getType().isUnsignedInteger() ? a.ult(b) : a.slt(b);
  });
  for (const APInt &other : others) {
    auto value = IntegerAttr::get(old.getType(), other);
    put({subject, spell(old)}, spell(value), value);
  }
}

static void varyFloat(FloatAttr old, const std::string &subject, Put put) {
  const llvm::fltSemantics &format = old.getValue().getSemantics();
  SmallVector<APFloat> others;
  for (double number : {1.0, 2.0, 0.5, -1.0})
    others.push_back(
        cast<FloatAttr>(
            convertConstant(Builder(old.getContext()).getF64FloatAttr(number),
                            old.getType()))
            .getValue());
  if (APFloat::isIEEELikeFP(format))
    others.append({APFloat::getZero(format), APFloat::getZero(format, true),
                   APFloat::getInf(format), APFloat::getInf(format, true),
                   APFloat::getNaN(format)});
  for (const APFloat &other : others)
    put({subject, spell(old.getValue())}, spell(other),
        FloatAttr::get(old.getType(), other));
}

//===----------------------------------------------------------------------===//
// Affine maps and enumerations
//===----------------------------------------------------------------------===//

static SmallVector<AffineExpr> othersThan(AffineExpr expr, unsigned numDims,
                                          bool takesAnyMap) {
  using enum AffineExprKind;
  MLIRContext *context = expr.getContext();
  SmallVector<AffineExpr> others;
  auto addNumbers = [&](ArrayRef<int64_t> numbers) {
    for (int64_t number : numbers)
      others.push_back(getAffineConstantExpr(number, context));
  };
  auto binary = dyn_cast<AffineBinaryOpExpr>(expr);
  if (auto constant = dyn_cast<AffineConstantExpr>(expr)) {
    int64_t number = constant.getValue();
    addNumbers({0, 1, 2});
    addNumbers({number / 2});
    if (number != INT64_MAX && number != INT64_MIN)
      addNumbers({number - 1, number + 1});
  } else if (expr.getKind() == SymbolId) {
    addNumbers({1, 2, 3});
  } else if (binary && expr.getKind() == Add) {
    others = {binary.getLHS(), binary.getRHS()};
  } else if (binary && expr.getKind() != Mul) {
    for (AffineExprKind kind : {FloorDiv, CeilDiv, Mod})
      others.push_back(
          getAffineBinaryOpExpr(kind, binary.getLHS(), binary.getRHS()));
  }
  for (unsigned dim = 0; !takesAnyMap && !binary && dim < numDims; ++dim)
    others.push_back(getAffineDimExpr(dim, context));
  return others;
}

static void varyAffine(const AffineParts &parts, const std::string &subject,
                       Operation *op, Put put) {
  bool takesAnyMap = op->getName().getDialectNamespace() == "affine";
  for (AffineExpr expr : parts.subexpressions())
    for (AffineExpr other : othersThan(expr, parts.numDims, takesAnyMap)) {
      AffineParts edited = parts;
      edited.replace(expr, other);
      std::string term = isa<AffineBinaryOpExpr>(expr)
                             ? "(" + textOf(expr) + ")"
                             : textOf(expr);
      if (edited.parses())
        put({term + " in " + subject}, textOf(other),
            edited.build(op->getContext()));
    }
}

/// "nsw, nuw" for "#arith.overflow<nsw, nuw>".
static std::string spellEnumerator(Attribute attribute) {
  std::string printed = textOf(attribute);
  StringRef inside = StringRef(printed).drop_back().rsplit('<').second;
  return (inside.contains(',') ? inside : inside.substr(inside.rfind(' ') + 1))
      .str();
}

static SmallVector<Attribute, 0> enumeratorsLike(Attribute old) {
  using arith::IntegerOverflowFlags;
  MLIRContext *context = old.getContext();
  if (isa<arith::FastMathFlagsAttr>(old))
    return findEnumerators(arith::FastMathFlagsAttr::get(context, {}));
  if (!isa<arith::IntegerOverflowFlagsAttr>(old))
    return findEnumerators(old);
  auto all = findEnumerators(arith::IntegerOverflowFlagsAttr::get(context, {}));
  all.push_back(arith::IntegerOverflowFlagsAttr::get(
      context, IntegerOverflowFlags::nsw | IntegerOverflowFlags::nuw));
  return all;
}

/// The words of `op` as it prints with `attribute`; nothing if it drops that.
static std::optional<SmallVector<std::string>>
wordsWith(Operation *op, NamedAttribute attribute) {
  OwningOpRef<Operation *> twin = op->clone();
  twin.get()->setAttr(attribute.getName(), attribute.getValue());
  if (twin.get()->getAttr(attribute.getName()) != attribute.getValue())
    return std::nullopt;
  std::string text;
  llvm::raw_string_ostream os(text);
  twin.get()->print(os, OpPrintingFlags().assumeVerified().skipRegions());
  std::ranges::replace_if(text, std::not_fn(isWordCharacter), ' ');
  SmallVector<StringRef> words;
  llvm::SplitString(text, words);
  return SmallVector<std::string>(words.begin(), words.end());
}

/// Older enumerations are integers. A property drops a number that is none of
/// its cases, and only the op's printer knows their names. Returns whether
/// `old` is such a one.
static bool varyCases(Operation *op, NamedAttribute old,
                      const std::string &subject, Put put) {
  auto number = dyn_cast<IntegerAttr>(old.getValue());
  if (!number || !op->isRegistered() || number.getValue().getBitWidth() < 32)
    return false;
  auto caseOf = [&](int64_t value) {
    return NamedAttribute(old.getName(),
                          IntegerAttr::get(number.getType(), value));
  };
  constexpr int64_t mostCases = 32, noCase = 1000003;
  if (wordsWith(op, caseOf(noCase)))
    return false;
  auto firstNew = [](ArrayRef<std::string> words, ArrayRef<std::string> others,
                     StringRef otherwise) {
    const std::string *found = llvm::find_if(words, [&](const auto &word) {
      return llvm::count(words, word) > llvm::count(others, word);
    });
    return found == words.end() ? otherwise.str() : *found;
  };
  auto was = wordsWith(op, old).value_or(SmallVector<std::string>());
  for (int64_t value = 0; value < mostCases; ++value)
    if (auto now = wordsWith(op, caseOf(value)))
      put({subject, firstNew(was, *now, "")}, firstNew(*now, was, "default"),
          caseOf(value).getValue());
  return true;
}

//===----------------------------------------------------------------------===//
// Attributes of any kind
//===----------------------------------------------------------------------===//

namespace {
/// Walks one attribute of `op`, down to the parts that can be varied.
struct PartWalker {
  Operation *op;
  /// What goes before and after the indices of a part.
  std::string head, tail;

  void vary(Attribute old, const std::string &indices, Put put) const {
    MLIRContext *context = old.getContext();
    std::string subject = head + indices + tail;
    auto dense = dyn_cast<DenseIntOrFPElementsAttr>(old);
    if (auto integer = dyn_cast<IntegerAttr>(old))
      varyInteger(integer, subject, isData(integer), put);
    else if (auto real = dyn_cast<FloatAttr>(old))
      varyFloat(real, subject, put);
    else if (std::optional<AffineParts> parts = AffineParts::of(old))
      varyAffine(*parts, subject, op, put);
    else if (auto list = dyn_cast<ArrayAttr>(old))
      varyItems(list.getValue(), indices, put,
                [&](auto items) { return ArrayAttr::get(context, items); });
    else if (auto longs = dyn_cast<DenseI64ArrayAttr>(old))
      varyArray(longs, indices, put);
    else if (auto ints = dyn_cast<DenseI32ArrayAttr>(old))
      varyArray(ints, indices, put);
    else if (dense && dense.getElementType().isIntOrIndexOrFloat())
      varyElements(dense, indices, put);
    else if (old.getDialect().getNamespace() != "builtin")
      for (Attribute other : enumeratorsLike(old))
        put({subject, spellEnumerator(old)}, spellEnumerator(other), other);
  }

private:
  using Build = function_ref<Attribute(ArrayRef<Attribute>)>;

  bool isData(IntegerAttr number) const {
    Type type = number.getType();
    return !type.isIndex() && llvm::any_of(op->getResultTypes(), [&](Type t) {
      return scalarOf(t) == type;
    }) && (op->hasTrait<OpTrait::ConstantLike>() || !type.isInteger(64));
  }

  void varyItems(ArrayRef<Attribute> items, const std::string &indices, Put put,
                 Build build) const {
    if (std::ssize(items) > longestList)
      return;
    for (size_t i = 0; i < items.size(); ++i)
      vary(items[i],
           items.size() == 1 ? indices
                             : indices + "[" + std::to_string(i) + "]",
           [&](const Aspect &aspect, const Twine &value, Attribute item) {
             SmallVector<Attribute> edited(items);
             edited[i] = item;
             put(aspect, value, build(edited));
           });
  }

  template <typename Array>
  void varyArray(Array old, const std::string &indices, Put put) const {
    MLIRContext *context = old.getContext();
    auto numbers = llvm::to_vector(old.asArrayRef());
    if (isPermutationVector(llvm::to_vector_of<int64_t>(numbers)))
      for (size_t i = 1; i < numbers.size(); ++i) {
        auto swapped = numbers;
        std::swap(swapped[i - 1], swapped[i]);
        auto other = Array::get(context, swapped);
        put({head + indices + tail, textOf(old)}, textOf(other), other);
      }
    SmallVector<Attribute> items;
    for (int64_t number : numbers)
      items.push_back(Builder(context).getIndexAttr(number));
    varyItems(items, indices, put, [&](ArrayRef<Attribute> edited) {
      for (auto [number, item] : llvm::zip(numbers, edited))
        number = cast<IntegerAttr>(item).getInt();
      return Array::get(context, numbers);
    });
  }

  void varyElements(DenseElementsAttr old, const std::string &indices,
                    Put put) const {
    if (old.empty() || (!old.isSplat() && old.size() > longestList))
      return;
    auto values = old.getValues<Attribute>();
    SmallVector<Attribute> items(
        values.begin(), old.isSplat() ? values.begin() + 1 : values.end());
    varyItems(items, indices, put, [&](ArrayRef<Attribute> edited) {
      return DenseElementsAttr::get(old.getType(), edited);
    });
  }
};
} // namespace

static void setAttribute(Varier &varier, Operation *op, StringAttr name,
                         const Aspect &aspect, const Twine &value,
                         Attribute other) {
  if (!isIllegalStep(op, {name, other}))
    varier.offer(aspect, value,
                 [&](Copy &copy) { copy[op]->setAttr(name, other); });
}

static std::string plainName(StringRef name) {
  return name == "pred"            ? "predicate"
         : name == "overflowFlags" ? "overflow"
                                   : name.str();
}

static size_t countOpsWith(Varier &varier, StringAttr name) {
  return llvm::count_if(varier.ops, [&](Operation *op) {
    return op->getAttr(name) ||
           llvm::is_contained(op->getName().getAttributeNames(), name);
  });
}

/// What follows the name of an attribute that several ops have.
static std::string ownerOf(Varier &varier, Operation *op, StringAttr name) {
  return countOpsWith(varier, name) > 1 ? " of " + labelOf(op) : "";
}

/// A rule may ask for a flag on each of the ops that it merges.
static void varyFlagsTogether(Varier &varier, NamedAttribute old) {
  for (Attribute other : enumeratorsLike(old.getValue()))
    varier.offer({plainName(old.getName()) + " of every op"},
                 spellEnumerator(other), [&](Copy &copy) {
                   for (Operation *op : varier.ops)
                     if (op->getAttr(old.getName()))
                       copy[op]->setAttr(old.getName(), other);
                 });
}

static void toggleSwitches(Varier &varier, Operation *op) {
  // An op with properties ignores a value of the wrong kind.
  if (!op->getPropertiesStorageSize())
    return;
  for (StringAttr name : op->getName().getAttributeNames()) {
    Attribute old = op->getAttr(name);
    if (!old || isa<UnitAttr>(old))
      varier.offer(
          {plainName(name) + ownerOf(varier, op, name), old ? "true" : "false"},
          old ? "false" : "true", [&](Copy &copy) {
            copy[op]->setInherentAttr(
                name, old ? nullptr : UnitAttr::get(op->getContext()));
          });
  }
}

void varyAttributes(Varier &varier) {
  SmallVector<NamedAttribute> sharedFlags;
  for (Operation *op : varier.ops) {
    if (op->hasTrait<OpTrait::ConstantLike>())
      continue;
    for (NamedAttribute old : attributesOf(op)) {
      StringAttr name = old.getName();
      // varyLists changes those, together with the types.
      if (name.strref().starts_with("static") ||
          !llvm::all_of(name.strref(), isWordCharacter))
        continue;
      bool isFastMath = isa<arith::FastMathFlagsAttr>(old.getValue());
      if ((isFastMath ||
           isa<arith::IntegerOverflowFlagsAttr>(old.getValue())) &&
          countOpsWith(varier, name) > 1) {
        sharedFlags.push_back(old);
        if (isFastMath)
          continue;
      }
      auto put = [&](const Aspect &aspect, const Twine &value, Attribute to) {
        setAttribute(varier, op, name, aspect, value, to);
      };
      PartWalker walker{op, plainName(name), ownerOf(varier, op, name)};
      if (!varyCases(op, old, walker.head + walker.tail, put))
        walker.vary(old.getValue(), "", put);
    }
    toggleSwitches(varier, op);
  }
  for (NamedAttribute old : sharedFlags)
    varyFlagsTogether(varier, old);
}

void varyConstants(Varier &varier) {
  for (Operation *op : varier.ops) {
    if (op->getNumResults() != 1 || (!op->hasTrait<OpTrait::ConstantLike>() ||
                                     op->getResult(0).use_empty()))
      continue;
    size_t first = varier.variants.size();
    for (NamedAttribute old : attributesOf(op))
      PartWalker{op, labelOf(op), ""}.vary(
          old.getValue(), "",
          [&](const Aspect &aspect, const Twine &value, Attribute to) {
            setAttribute(varier, op, old.getName(), aspect, value, to);
          });
    auto replace = [&](const Twine &value, auto make) {
      varier.offer({labelOf(op)}, value, [&](Copy &copy) {
        copy[op]->getResult(0).replaceAllUsesWith(make(copy[op]));
        copy[op]->erase();
      });
    };
    // Poison, or elements that are not held as plain numbers.
    Type type = op->getResult(0).getType();
    bool hasNumbers = varier.variants.size() > first;
    for (int64_t number : {0, 1, 2})
      if (TypedAttr plain =
              convertConstant(Builder(op).getIndexAttr(number), type);
          plain && !hasNumbers)
        replace("the plain constant " + Twine(number), [&](Operation *old) {
          OpBuilder builder(old);
          return arith::ConstantOp::create(builder, old->getLoc(), plain);
        });
    if (editableFunction(op))
      replace("not constant",
              [&](Operation *old) { return unknownValue(type, old); });
  }
}

} // namespace foldfuzz
