// Lazy arrays, and merging and poisoning values of any kind.
#include "lib/semantics/Val.h"

#include "lib/semantics/Registry.h"
#include "lib/semantics/Shapes.h"
#include "lib/semantics/State.h"

namespace foldfuzz::semantics {

struct Array::Node {
  State &state;
  Type elementType;
  Terms sizes;
  Function element;
  Term shapeIsPoison;
  /// Without the last answer, a chain of `x + x` would take exponential time.
  Terms lastIndices;
  std::optional<Val> lastElement;
  /// Set for a reshaped array. Reshaping it again starts from there, which
  /// spares the solver a round trip through division.
  std::optional<Array> original;

  /// A loop makes a chain of arrays as long as itself, so the outermost
  /// destructor frees them in turn, where recursion would overflow the stack.
  ~Node() {
    static thread_local std::vector<Function> *pending = nullptr;
    if (pending) {
      pending->push_back(std::move(element));
      return;
    }
    std::vector<Function> rest;
    pending = &rest;
    for (element = nullptr; !rest.empty(); element = nullptr) {
      element = std::move(rest.back());
      rest.pop_back();
    }
    pending = nullptr;
  }
};

Array::Array(State &state, Type elementType, ArrayRef<Term> sizes,
             Function element)
    : node(std::make_shared<Node>(state, elementType, Terms(sizes),
                                  std::move(element))) {}

Array Array::fromElements(State &state, Type elementType, ArrayRef<Term> sizes,
                          std::vector<Val> elements) {
  if (elements.empty())
    return splat(state, elementType, sizes, poisonOf(state, elementType));
  return Array(state, elementType, sizes,
               [&state, sizes = Terms(sizes),
                elements = std::move(elements)](Indices indices) {
                 return lookUp(state, linearize(state, indices, sizes),
                               elements.size(),
                               [&](uint64_t i) { return elements[i]; });
               });
}

Array Array::splat(State &state, Type elementType, ArrayRef<Term> sizes,
                   const Val &element) {
  return Array(state, elementType, sizes,
               [element](Indices) { return element; });
}

Type Array::elementType() const { return node->elementType; }
ArrayRef<Term> Array::sizes() const { return node->sizes; }
const Term &Array::shapeIsPoison() const { return node->shapeIsPoison; }

Val Array::at(Indices indices) const {
  if (node->lastElement && identical(indices, node->lastIndices))
    return *node->lastElement;
  State::Nesting nesting(node->state);
  if (!node->state.spend() || indices.size() != rank())
    return poisonOf(node->state, node->elementType);
  Val element = node->element(indices);
  node->lastIndices.assign(indices.begin(), indices.end());
  node->lastElement = element;
  return element;
}

Array Array::remap(ArrayRef<Term> sizes,
                   std::function<Terms(Indices)> source) const {
  return Array(node->state, elementType(), sizes,
               [*this, source = std::move(source)](Indices indices) {
                 return at(source(indices));
               });
}

Array Array::withElement(const Terms &place, const Val &element) const {
  return Array(node->state, elementType(), sizes(),
               [*this, place, element](Indices indices) {
                 return mergeLazily(
                     node->state, allEqual(indices, place),
                     [&] { return element; }, [&] { return at(indices); });
               });
}

Array Array::unshaped() const { return node->original.value_or(*this); }

Array Array::reshape(ArrayRef<Term> newSizes,
                     std::function<Terms(Indices)> source) const {
  Array from = unshaped();
  if (identical(newSizes, from.sizes()))
    return from;
  if (!source || node->original)
    source = [&state = node->state, from = Terms(from.sizes()),
              to = Terms(newSizes)](Indices indices) {
      Terms moved = reshapeIndices(state, indices, to, from);
      return from.size() == to.size() ? ite(allEqual(from, to), indices, moved)
                                      : moved;
    };
  Array result = from.remap(newSizes, std::move(source));
  result.node->original = from;
  return result;
}

Array Array::withPoisonShape(const Term &condition) const {
  if (condition.isFalse())
    return *this;
  Array result(node->state, elementType(), sizes(),
               [*this](Indices indices) { return at(indices); });
  result.node->shapeIsPoison = shapeIsPoison() | condition;
  return result;
}

Term View::addressOf(Indices indices) const {
  Term address = offset;
  for (auto [index, stride] : llvm::zip(indices, strides))
    address = address + index * stride;
  return address;
}

Val Val::tuple(ArrayRef<Val> parts) {
  Val result;
  result.content = std::make_shared<const std::vector<Val>>(parts.vec());
  return result;
}

static Val mergeArrays(State &state, const Term &condition, const Array &a,
                       const Array &b) {
  if (a.isSameAs(b))
    return a;
  return Array(state, a.elementType(), ite(condition, a.sizes(), b.sizes()),
               [&state, condition, a, b](Indices indices) {
                 return merge(state, condition, a.at(indices), b.at(indices));
               })
      .withPoisonShape(ite(condition, a.shapeIsPoison(), b.shapeIsPoison()));
}

static Val mergeViews(const Term &condition, const View &a, const View &b) {
  View result{a.elementType,
              ite(condition, a.block, b.block),
              ite(condition, a.offset, b.offset),
              ite(condition, a.sizes, b.sizes),
              ite(condition, a.strides, b.strides),
              ite(condition, a.poison, b.poison),
              a.mayOverrun || b.mayOverrun};
  if (a.origin || b.origin)
    result.origin = ite(condition, a.start(), b.start());
  result.ofBytes = ite(condition, a.ofBytes, b.ofBytes);
  result.isPart = ite(condition, a.isPart, b.isPart);
  result.broken = ite(condition, a.broken, b.broken);
  return result;
}

Val merge(State &state, const Term &condition, const Val &a, const Val &b) {
  if (condition.isKnown())
    return condition.isTrue() ? a : b;
  if (a.isScalar() && b.isScalar())
    return Scalar{ite(condition, a.scalar().bits, b.scalar().bits),
                  ite(condition, a.scalar().poison, b.scalar().poison),
                  a.scalar().undef == b.scalar().undef ? a.scalar().undef
                                                       : Undef::No};
  if (a.isTuple() && b.isTuple())
    return Val::tuple(merge(state, condition, a.parts(), b.parts()));
  if (a.isArray() && b.isArray() && a.array().rank() == b.array().rank())
    return mergeArrays(state, condition, a.array(), b.array());
  if (a.isView() && b.isView() && a.view().rank() == b.view().rank())
    return mergeViews(condition, a.view(), b.view());
  state.cutIf(!condition, "a choice between different ranks goes one way");
  return a;
}

Vals merge(State &state, const Term &condition, ArrayRef<Val> a,
           ArrayRef<Val> b) {
  Vals result;
  for (auto [x, y] : llvm::zip(a, b))
    result.push_back(merge(state, condition, x, y));
  return result;
}

Val mergeLazily(State &state, const Term &condition, function_ref<Val()> a,
                function_ref<Val()> b) {
  if (condition.isKnown())
    return condition.isTrue() ? a() : b();
  Val first = a();
  return merge(state, condition, first, b());
}

bool isPlainlySame(const Val &a, const Val &b) {
  if (a.isScalar() && b.isScalar())
    return identical(a.scalar().poison, b.scalar().poison) &&
           identical(a.scalar().bits, b.scalar().bits);
  if (a.isTuple() && b.isTuple())
    return llvm::equal(a.parts(), b.parts(), isPlainlySame);
  if (a.isView() && b.isView()) {
    const View &x = a.view(), &y = b.view();
    return identical({x.block, x.offset, x.start(), x.poison, x.broken},
                     {y.block, y.offset, y.start(), y.poison, y.broken}) &&
           identical(x.sizes, y.sizes) && identical(x.strides, y.strides);
  }
  if (!a.isArray() || !b.isArray())
    return false;
  const Array &x = a.array(), &y = b.array();
  if (x.isSameAs(y))
    return true;
  bool same = identical(x.sizes(), y.sizes()) && knownCount(x.sizes(), 64);
  if (same)
    forEachIndex(x.sizes(), [&](Indices indices) {
      return same = isPlainlySame(x.at(indices), y.at(indices));
    });
  return same;
}

Val poisonIf(State &state, const Term &condition, const Val &value) {
  if (condition.isFalse())
    return value;
  if (value.isScalar())
    return Scalar{value.scalar().bits, value.scalar().poison | condition,
                  std::min(value.scalar().undef, Undef::Partly)};
  if (value.isView()) {
    View view = value.view();
    view.poison |= condition;
    return view;
  }
  if (value.isTuple())
    return Val::tuple(llvm::map_to_vector(value.parts(), [&](const Val &part) {
      return poisonIf(state, condition, part);
    }));
  const Array &array = value.array();
  return Array(state, array.elementType(), array.sizes(),
               [&state, condition, array](Indices indices) {
                 return poisonIf(state, condition, array.at(indices));
               })
      .withPoisonShape(array.shapeIsPoison());
}

Val poisonOf(State &state, Type type) {
  Term always = Term::boolean(true);
  if (!isa<TensorType, VectorType, BaseMemRefType>(type)) {
    if (auto parts = registry().partsOf(type))
      return Val::tuple(llvm::map_to_vector(
          *parts, [&](Type part) { return poisonOf(state, part); }));
    return Scalar{Term::integer(state.widthOf(type), 0), always};
  }
  auto shaped = cast<ShapedType>(type);
  Terms sizes;
  if (shaped.hasRank())
    sizes = sizesOf(state, shaped, [&](unsigned) { return state.index(1); });
  if (isa<BaseMemRefType>(type))
    return View{shaped.getElementType(),
                Memory::noBlock(),
                state.index(0),
                sizes,
                rowMajorStrides(state, sizes),
                always};
  // Elements cannot carry the poison if there may be none.
  bool mayBeEmpty = !shaped.hasStaticShape() ||
                    llvm::is_contained(shaped.getShape(), int64_t(0));
  return Array::splat(state, shaped.getElementType(), sizes,
                      poisonOf(state, shaped.getElementType()))
      .withPoisonShape(Term::boolean(mayBeEmpty));
}

} // namespace foldfuzz::semantics
