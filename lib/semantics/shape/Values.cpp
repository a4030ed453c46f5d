// The types of the shape dialect as tuples. A size is (error, value) and a
// shape is (error, extents). Each has one error value: (true, 0) and (true,
// []).
#include "lib/semantics/shape/Values.h"

#include "mlir/Dialect/Shape/IR/Shape.h"

namespace foldfuzz::semantics {
namespace {

constexpr int64_t maxSymbolicRank = 6;
constexpr int64_t maxKnownRank = 256;

Term bitsOf(State &state, const Val &value) {
  state.ignoreIf(value.scalar().poison, "a shape or a size is poison");
  return value.scalar().bits;
}

Val withErrorOnlyIf(const Term &condition, ArrayRef<Val> parts) {
  const Scalar &error = parts[0].scalar();
  return Val::tuple({Scalar{error.bits & condition, error.poison}, parts[1]});
}

} // namespace

Term Shape::at(const Term &position) const {
  Term extent = rank.like(1);
  if (position.isKnown())
    return position.value().ult(extents.size())
               ? extents[position.value().getZExtValue()]
               : extent;
  for (auto [i, candidate] : llvm::enumerate(extents))
    extent = ite(position == i, candidate, extent);
  return extent;
}

Term Shape::fromBack(int64_t distance) const {
  return at(rank - (distance + 1));
}

Size readSize(State &state, Value value) {
  Val content = state.get(value);
  if (content.isScalar())
    return {Term(), bitsOf(state, content)};
  Size size{bitsOf(state, content.parts()[0]),
            bitsOf(state, content.parts()[1])};
  state.ignoreIf(slt(size.value, 0), "a size is negative");
  return size;
}

Shape readShape(State &state, Value value) {
  Val content = state.get(value);
  Array array =
      content.isTuple() ? content.parts()[1].array() : content.array();
  Shape shape{content.isTuple() ? bitsOf(state, content.parts()[0]) : Term(),
              array.size(0)};
  int64_t limit = shape.rank.isKnown() ? maxKnownRank : maxSymbolicRank;
  state.cutIf(ugt(shape.rank, limit), shape.rank.isKnown()
                                          ? "a shape has at most 256 extents"
                                          : "a shape has at most 6 extents");
  for (int64_t i = 0; i < limit && !sgt(shape.rank, i).isFalse(); ++i) {
    Scalar extent = array.at(state.index(i)).scalar();
    state.ignoreIf(sgt(shape.rank, i) & (extent.poison | slt(extent.bits, 0)),
                   "an extent is poison or negative");
    shape.extents.push_back(extent.bits);
  }
  return shape;
}

SmallVector<Shape, 2> readShapes(State &state, ValueRange values) {
  return llvm::map_to_vector<2>(
      values, [&](Value value) { return readShape(state, value); });
}

Term readWitness(State &state, Value value) {
  return bitsOf(state, state.get(value).parts()[0]);
}

Shape shapeOf(State &state, Value value) {
  Val content = state.get(value);
  Terms sizes(content.isView() ? content.view().sizes
                               : content.array().sizes());
  return {Term(), state.index(sizes.size()), sizes};
}

Val write(State &state, const Size &size, Type type) {
  if (isa<shape::SizeType>(type))
    return Val::tuple(
        {size.error, ite(size.error, state.index(0), size.value)});
  state.undefinedIf(size.error, "an index cannot hold an error");
  return size.value;
}

Val write(State &state, const Shape &shape, Type type) {
  bool holdsErrors = isa<shape::ShapeType>(type);
  Array extents(state, IndexType::get(type.getContext()),
                holdsErrors ? ite(shape.error, state.index(0), shape.rank)
                            : shape.rank,
                [shape](Indices indices) { return shape.at(indices[0]); });
  if (holdsErrors)
    return Val::tuple({shape.error, extents});
  state.undefinedIf(shape.error, "an extent tensor cannot hold an error");
  return extents;
}

Val writeWitness(const Term &passes) { return Val::tuple(Val(passes)); }

Term areEqual(const Shape &a, const Shape &b) {
  Term equal = (a.error == b.error) & (a.rank == b.rank);
  for (size_t i = 0; i < std::min(a.extents.size(), b.extents.size()); ++i)
    equal &= sle(a.rank, i) | (a.extents[i] == b.extents[i]);
  return equal;
}

Term areEqual(ArrayRef<Shape> shapes) {
  Term equal = Term::boolean(true);
  for (const Shape &shape : shapes)
    equal &= areEqual(shapes.front(), shape);
  return equal;
}

Shape broadcast(State &state, ArrayRef<Shape> shapes) {
  // The extents of `reversed` run from the last to the first.
  Shape reversed{Term(), state.index(0)};
  for (const Shape &shape : shapes) {
    reversed.error |= shape.error;
    reversed.rank = smax(reversed.rank, shape.rank);
    for (size_t i = 0; i < shape.extents.size(); ++i) {
      if (i == reversed.extents.size())
        reversed.extents.push_back(state.index(1));
      Term &extent = reversed.extents[i];
      Term other = shape.fromBack(i);
      reversed.error |= (extent != other) & (extent != 1) & (other != 1);
      extent = ite(extent == 1, other, extent);
    }
  }
  Shape result = reversed;
  for (auto [i, extent] : llvm::enumerate(result.extents))
    extent = reversed.fromBack(i);
  return result;
}

void addShapeTypes(Registry &r) {
  auto flag = [](Type type) { return IntegerType::get(type.getContext(), 1); };
  r.addType<shape::WitnessType>(
      [=](Type type) { return SmallVector<Type>{flag(type)}; });
  r.addType<shape::SizeType>([=](Type type) {
    return SmallVector<Type>{flag(type), IndexType::get(type.getContext())};
  });
  r.addType<shape::ShapeType>([=](Type type) {
    return SmallVector<Type>{flag(type),
                             shape::getExtentTensorType(type.getContext())};
  });
  r.restrictType<shape::SizeType>([](ArrayRef<Val> parts) {
    return withErrorOnlyIf(parts[1].scalar().bits == 0, parts);
  });
  r.restrictType<shape::ShapeType>([](ArrayRef<Val> parts) {
    return withErrorOnlyIf(parts[1].array().size(0) == 0, parts);
  });
}

} // namespace foldfuzz::semantics
