// Varies element types, sizes, offsets, strides, encodings and layouts.
#include "lib/edit/Functions.h"
#include "lib/edit/Infer.h"
#include "lib/edit/MixedList.h"
#include "lib/edit/Ops.h"
#include "lib/explain/Varier.h"
#include "lib/reduce/Chains.h"
#include "lib/support/IR.h"

#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/IR/Builders.h"

#include <set>

namespace foldfuzz {

static ChainKey keyOf(Type type) {
  return reinterpret_cast<uintptr_t>(type.getAsOpaquePointer());
}

/// Some ops hold numbers of their element type, such as the bounds of a clamp.
static void convertBounds(ArrayRef<Value> values, Type old, Type scalar) {
  for (Operation *op : opsTouching(values))
    for (NamedAttribute attribute : attributesOf(op))
      if (auto number = dyn_cast<TypedAttr>(attribute.getValue());
          number && number.getType() == old)
        if (TypedAttr converted = convertConstant(number, scalar))
          op->setAttr(attribute.getName(), converted);
}

void varyScalars(Varier &varier) {
  Builder builder(varier.module);
  const Type integers[] = {builder.getI1Type(),  builder.getI8Type(),
                           builder.getI16Type(), builder.getI32Type(),
                           builder.getI64Type(), builder.getIndexType(),
                           builder.getF32Type()};
  const Type floats[] = {builder.getF16Type(), builder.getBF16Type(),
                         builder.getF32Type(), builder.getF64Type(),
                         builder.getI32Type()};
  auto scalarKey = [](Type type) {
    return scalarOf(type).isIntOrIndexOrFloat() ? keyOf(scalarOf(type)) : 0;
  };
  for (const Chain &chain :
       chainsOf(varier.module, scalarKey, Scope::WholeChains)) {
    Type old = scalarOf(chain[0].getType());
    Aspect aspect{
        (old == chain[0].getType() ? "type of " : "element type of ") +
            labelOf(chain[0]),
        textOf(old)};
    for (Type scalar : isa<FloatType>(old) ? ArrayRef<Type>(floats) : integers)
      for (bool withBounds : {false, true})
        if (scalar == old ||
            varier.offer(aspect, textOf(scalar), [&](Copy &copy) {
              SmallVector<Value> values = copy[chain.getArrayRef()];
              if (withBounds)
                convertBounds(values, old, scalar);
              retype(values, [&](Type t) { return withScalar(t, scalar); });
              copy.pinned = values[0];
            }))
          break;
  }
}

namespace {
/// One dimension of a shaped type.
struct Extent {
  int64_t size;
  bool isScalable = false;

  static Extent of(Type type, size_t dim) {
    auto vector = dyn_cast<VectorType>(type);
    return {rankedShapeOf(type)[dim], vector && vector.getScalableDims()[dim]};
  }
  std::string spell() const {
    return ShapedType::isDynamic(size) ? "dynamic"
           : isScalable                ? "[" + std::to_string(size) + "]"
                                       : std::to_string(size);
  }
  bool operator==(const Extent &) const = default;
};

/// Which other dimensions of the same extent follow one that changes. Equal
/// sizes are often equal for a reason, which only the verifier can tell.
enum class Spread : uint8_t { Chain, SamePlace, Everywhere };
} // namespace

static Type withExtent(Type type, size_t dim, Extent extent) {
  SmallVector<int64_t> shape(rankedShapeOf(type));
  shape[dim] = extent.size;
  auto vector = dyn_cast<VectorType>(type);
  if (!vector)
    return extent.isScalable ? type : cast<ShapedType>(type).clone(shape);
  if (ShapedType::isDynamic(extent.size))
    return type;
  SmallVector<bool> scalable(vector.getScalableDims());
  scalable[dim] = extent.isScalable;
  return VectorType::get(shape, vector.getElementType(), scalable);
}

static void resize(Value value, size_t dim, Extent to) {
  Type type = withExtent(value.getType(), dim, to);
  // Where a size is a result of its op, the op must be told.
  if (Operation *definer = value.getDefiningOp())
    for (const MixedList &list : mixedListsOf(definer))
      if (list.role() == MixedList::Role::Size &&
          list.get().size() == rankOf(type))
        list.set(dim, ShapedType::isStatic(to.size)
                          ? getAsIndexOpFoldResult(type.getContext(), to.size)
                          : unknownValue(IndexType::get(type.getContext()),
                                         definer));
  retype(value, [&](Type) { return type; });
}

static SmallVector<Extent> othersThan(Extent old, Type type) {
  constexpr int64_t largest = 1 << 20;
  SmallVector<Extent> others;
  if (isa<VectorType>(type))
    others.push_back({old.size, !old.isScalable});
  else
    others.push_back({ShapedType::kDynamic});
  std::set<int64_t> sizes{1, 2, 3};
  if (old.size > 1 && old.size < largest)
    sizes.insert({old.size - 1, old.size + 1});
  for (int64_t size : sizes)
    others.push_back({size, old.isScalable});
  llvm::erase(others, old);
  return others;
}

static void resizeAround(Copy &copy, const Chain &chain, size_t dim, Extent to,
                         Spread spread) {
  Extent old = Extent::of(chain[0].getType(), dim);
  size_t fromEnd = rankOf(chain[0].getType()) - dim;
  for (Value value : spread == Spread::Chain ? copy[chain.getArrayRef()]
                                             : valuesUnder(copy.module))
    for (size_t rank = rankOf(value.getType()), at = 0; at < rank; ++at)
      if (Extent::of(value.getType(), at) == old &&
          (spread == Spread::Everywhere || rank - at == fromEnd))
        resize(value, at, to);
  copy.pinned = copy[chain[0]];
}

void varySizes(Varier &varier) {
  auto shapeKey = [](Type type) -> ChainKey {
    if (rankOf(type) == 0)
      return 0;
    ChainKey key = 1;
    for (size_t dim = 0; dim < rankOf(type); ++dim) {
      Extent extent = Extent::of(type, dim);
      key = llvm::hash_combine(key, extent.size, extent.isScalable);
    }
    return key;
  };
  std::vector<Chain> chains =
      chainsOf(varier.module, shapeKey, Scope::WholeChains);
  for (const Chain &chain : chains) {
    Type type = chain[0].getType();
    for (size_t dim = 0; dim < rankOf(type); ++dim) {
      Extent old = Extent::of(type, dim);
      Aspect aspect{"size " +
                        (rankOf(type) > 1 ? std::to_string(dim) + " " : "") +
                        "of " + labelOf(chain[0]),
                    old.spell()};
      for (Extent to : othersThan(old, type))
        for (Spread spread :
             {Spread::Chain, Spread::SamePlace, Spread::Everywhere})
          if (varier.offer(aspect, to.spell(), [&](Copy &copy) {
                resizeAround(copy, chain, dim, to, spread);
              }))
            break;
    }
  }
  // A rule may need several to agree, where the verifier does not.
  for (const Chain &chain : chains)
    for (size_t dim = 0; dim < rankOf(chain[0].getType()); ++dim) {
      Extent old = Extent::of(chain[0].getType(), dim);
      for (Extent to : othersThan(old, chain[0].getType()))
        varier.offer({"every size that is " + old.spell()}, to.spell(),
                     [&](Copy &copy) {
                       resizeAround(copy, chain, dim, to, Spread::Everywhere);
                     });
    }
}

static StringRef nameOfList(Operation *op, size_t index, MixedList::Role role) {
  StringRef name = op->getName().getStringRef();
  if (name == "tensor.pad")
    return index ? "high padding" : "low padding";
  if (name == "scf.forall")
    return std::array{"lower bound", "upper bound", "step"}[index];
  if (name.starts_with("vector."))
    return "position";
  return std::array{"offset", "size", "stride", "basis"}[unsigned(role)];
}

static void varyEntry(Varier &varier, Operation *op, size_t listIndex,
                      size_t index) {
  MixedList list = mixedListsOf(op)[listIndex];
  SmallVector<OpFoldResult> entries = list.get();
  std::optional<int64_t> old = staticNumber(entries[index]);
  Aspect aspect{nameOfList(op, listIndex, list.role()).str() +
                    (entries.size() > 1 ? " " + std::to_string(index) : "") +
                    " of " + labelOf(op),
                old ? std::to_string(*old)
                    : labelOf(cast<Value>(entries[index]))};
  auto offer = [&](const Twine &value, auto make) {
    varier.offer(aspect, value, [&](Copy &copy) {
      mixedListsOf(copy[op])[listIndex].set(index, make(copy[op]));
      propagateTypes(copy[op]);
    });
  };
  int64_t near = getConstantIntValue(entries[index]).value_or(1);
  if (!list.admits(near))
    near = 1;
  bool isSize = list.role() == MixedList::Role::Size;
  for (int64_t number : std::set<int64_t>{0, 1, 2, near - 1, near, near + 1})
    if (list.admits(number) && (number || !isSize))
      offer((old ? "" : "static ") + Twine(number), [&](Operation *) {
        return getAsIndexOpFoldResult(op->getContext(), number);
      });
  if (old && editableFunction(op))
    offer("dynamic", [&](Operation *twin) {
      return unknownValue(IndexType::get(op->getContext()), twin);
    });
}

void varyLists(Varier &varier) {
  for (Operation *op : varier.ops)
    for (auto [listIndex, list] : llvm::enumerate(mixedListsOf(op)))
      for (size_t index : llvm::seq(list.get().size()))
        varyEntry(varier, op, listIndex, index);
}

void varyContainers(Varier &varier) {
  auto offer = [&](StringRef what, StringRef value, auto simplify) {
    auto isChanged = [&](Type type) { return simplify(type) != type; };
    for (const Chain &chain :
         chainsOf(varier.module, isChanged, Scope::WholeChains))
      varier.offer({(what + " of " + labelOf(chain[0])).str()}, value,
                   [&](Copy &copy) {
                     retype(copy[chain.getArrayRef()], simplify);
                     copy.pinned = copy[chain[0]];
                   });
  };
  offer("encoding", "none", [](Type type) {
    return isa<TensorType>(type) ? withEncodingOrSpace(type, nullptr) : type;
  });
  offer("memory space", "none", [](Type type) {
    return isa<TensorType>(type) ? type : withEncodingOrSpace(type, nullptr);
  });
  offer("layout", "identity", [](Type type) -> Type {
    auto memref = dyn_cast<MemRefType>(type);
    return memref ? MemRefType(MemRefType::Builder(memref).setLayout({}))
                  : type;
  });
  offer("rank", "1", [](Type type) -> Type {
    if (isa<UnrankedTensorType, UnrankedMemRefType>(type))
      return cast<ShapedType>(type).clone({ShapedType::kDynamic});
    return type;
  });
  offer("elements", "scalars", [](Type type) -> Type {
    auto shaped = dyn_cast<ShapedType>(type);
    return shaped ? shaped.clone(scalarOf(type)) : type;
  });
}

} // namespace foldfuzz
