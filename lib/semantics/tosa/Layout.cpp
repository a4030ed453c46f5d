// tosa: the ops that make or move elements, compute shapes, or hold regions.
#include "lib/semantics/Attributes.h"
#include "lib/semantics/tosa/Tensors.h"

#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz::semantics {
namespace {

using namespace tosaspec;
using Result = std::optional<Val>;

void constant(State &state, tosa::ConstOp op) {
  Result value = valueOf(state, op.getValues(), op.getValues().getType());
  Type element = getElementTypeOrSelf(op.getType());
  if (!value ||
      state.widthOf(element) != state.widthOf(op.getValues().getElementType()))
    return state.runOpaque(op);
  state.bind(op, *value);
}

Result concatenate(State &state, tosa::ConcatOp op) {
  Array all = state.array(op.getInput1().front());
  unsigned axis = op.getAxis();
  if (!hasAxis(state, all, axis))
    return std::nullopt;
  for (Value input : op.getInput1().drop_front()) {
    Array next = state.array(input);
    if (!hasAxis(state, next, axis))
      return std::nullopt;
    Terms sizes(all.sizes());
    sizes[axis] = next.size(axis);
    state.undefinedIf(!allEqual(sizes, next.sizes()),
                      "the sizes of the operands differ");
    sizes[axis] = all.size(axis) + next.size(axis);
    state.ignoreIf(slt(sizes[axis], 0), "a size overflows");
    all = Array(state, all.elementType(), sizes, [=, &state](Indices indices) {
      Terms at(indices);
      at[axis] = at[axis] - all.size(axis);
      return mergeLazily(
          state, ult(indices[axis], all.size(axis)),
          [&] { return all.at(indices); }, [&] { return next.at(at); });
    });
  }
  return all;
}

Result pad(State &state, tosa::PadOp op) {
  Array input = state.array(op.getInput1());
  Terms padding = extents(state, op.getPadding(), 2 * size_t(input.rank()));
  Val filler = onlyElement(state, op.getPadConst()).val();
  Terms sizes(input.sizes());
  for (auto [i, size] : llvm::enumerate(sizes)) {
    const Term &low = padding[2 * i], &high = padding[2 * i + 1];
    state.undefinedIf(slt(low, 0) | slt(high, 0), "a padding is negative");
    size = size + (low + high);
    state.ignoreIf(slt(low + high, 0) | slt(size, 0), "a size overflows");
  }
  countElements(state, sizes);
  return Array(state, input.elementType(), sizes, [=, &state](Indices indices) {
    Terms at(indices);
    for (auto [i, index] : llvm::enumerate(at))
      index = index - padding[2 * i];
    return mergeLazily(
        state, inBounds(at, input.sizes()), [&] { return input.at(at); },
        [&] { return filler; });
  });
}

Result reshape(State &state, tosa::ReshapeOp op) {
  Array input = state.array(op.getInput1());
  Terms sizes =
      extents(state, op.getShape(), state.get(op.getShape()).parts().size());
  Terms given = sizes, isInferred;
  Term anyInferred;
  for (Term &size : given) {
    // The verifier also takes the mark of a dynamic size for -1.
    isInferred.push_back((size == -1) | isSignedMin(size));
    size = ite(isInferred.back(), size.like(1), size);
    state.undefinedIf(slt(size, 1), "a size is not positive");
    state.undefinedIf(anyInferred & isInferred.back(),
                      "several sizes are left to be inferred");
    anyInferred |= isInferred.back();
  }
  Term count = product(state, input.sizes());
  Term known = countElements(state, given), rest = udiv(count, known);
  // Dividing a lone dynamic size out of the count would cost the solver dearly.
  Terms dynamic = llvm::filter_to_vector<4>(
      input.sizes(), [](const Term &size) { return !size.isKnown(); });
  Term fixed = product(
      state, llvm::filter_to_vector<4>(input.sizes(), [](const Term &size) {
        return size.isKnown();
      }));
  if (urem(fixed, known).isFalse())
    rest = udiv(fixed, known) * product(state, dynamic);
  for (auto [size, inferred] : llvm::zip(sizes, isInferred))
    size = ite(inferred, rest, size);
  state.undefinedIf(product(state, sizes) != count,
                    "the number of elements changes");
  return input.reshape(sizes);
}

Result reverse(State &state, tosa::ReverseOp op) {
  Array input = state.array(op.getInput1());
  unsigned axis = op.getAxis();
  if (!hasAxis(state, input, axis))
    return std::nullopt;
  return input.remap(input.sizes(), [=](Indices indices) {
    Terms at(indices);
    at[axis] = input.size(axis) - 1 - at[axis];
    return at;
  });
}

Result slice(State &state, tosa::SliceOp op) {
  Array input = state.array(op.getInput1());
  Terms starts = extents(state, op.getStart(), input.rank());
  Terms sizes = extents(state, op.getSize(), input.rank());
  for (auto [start, size, whole] : llvm::zip(starts, sizes, input.sizes())) {
    size = ite(size == -1, whole - start, size);
    state.undefinedIf(uge(start, whole) | slt(size, 1) |
                          sgt(size, whole - start),
                      "the slice is empty or out of bounds");
  }
  return input.remap(sizes, [=](Indices indices) {
    Terms at(indices);
    for (auto [index, start] : llvm::zip(at, starts))
      index = index + start;
    return at;
  });
}

Result tile(State &state, tosa::TileOp op) {
  Array input = state.array(op.getInput1());
  Terms multiples = extents(state, op.getMultiples(), input.rank()), sizes;
  for (auto [multiple, size] : llvm::zip(multiples, input.sizes())) {
    state.undefinedIf(slt(multiple, 1), "a multiple is not positive");
    state.ignoreIf(mulOverflows(size, multiple, Sign::Signed),
                   "a size overflows");
    sizes.push_back(size * multiple);
  }
  countElements(state, sizes);
  return input.remap(sizes, [=](Indices indices) {
    Terms at(indices);
    for (auto [index, multiple, size] : llvm::zip(at, multiples, input.sizes()))
      if (!multiple.isTrue())
        index = urem(index, size);
    return at;
  });
}

Result transpose(State &state, tosa::TransposeOp op) {
  Array input = state.array(op.getInput1());
  SmallVector<int64_t> order(op.getPerms());
  bool fits = order.size() == input.rank() &&
              llvm::all_of(order, [](int64_t from) { return from >= 0; }) &&
              isPermutationVector(order);
  state.undefinedIf(Term::boolean(!fits), "the permutation is not one");
  if (!fits)
    return std::nullopt;
  return input.remap(applyPermutation(input.sizes(), order),
                     [inverse = invertPermutationVector(order)](Indices at) {
                       return Terms(applyPermutation(at, inverse));
                     });
}

/// The row that `indices` names at `at`, which must be below `rows`.
Term rowAt(State &state, const Tensor &indices, Indices at, const Term &rows) {
  Number row = indices[at];
  require(state, row.poison,
          ult(row.widened(64), resize(rows, 64, Sign::Signed)),
          "an index is out of bounds");
  return row.widened(rows.width());
}

Result gather(State &state, tosa::GatherOp op) {
  Tensor values(state, op.getValues()), indices(state, op.getIndices());
  state.undefinedIf(values.size(0) != indices.size(0),
                    "the sizes of the operands differ");
  return tabulate(state, {values.size(0), indices.size(1), values.size(2)},
                  [=, &state](Indices at) {
                    Term row =
                        rowAt(state, indices, at.take_front(2), values.size(1));
                    return values[{at[0], row, at[2]}];
                  });
}

Result scatter(State &state, tosa::ScatterOp op) {
  Tensor values(state, op.getValuesIn()), indices(state, op.getIndices());
  Tensor input(state, op.getInput());
  state.undefinedIf(
      (values.size(0) != indices.size(0)) |
          !allEqual(input.sizes(),
                    {values.size(0), indices.size(1), values.size(2)}),
      "the sizes of the operands differ");
  return tabulate(state, values.sizes(), [=, &state](Indices at) {
    Result last = foldOver(
        state, indices.size(1), Val::tuple({values.at(at), Term()}),
        [&](Indices w, const Val &sofar) {
          Term hits =
              rowAt(state, indices, {at[0], w[0]}, values.size(1)) == at[1];
          state.undefinedIf(hits & sofar.parts()[1].scalar().bits,
                            "an index is repeated");
          return merge(state, hits,
                       Val::tuple({input.at({at[0], w[0], at[2]}), hits}),
                       sofar);
        });
    return last ? std::optional(Number::of(last->parts()[0], values.type))
                : std::nullopt;
  });
}

//===--- Shapes -----------------------------------------------------------===//

/// A longer shape has no parts, and the ops that make one no semantics.
constexpr int maxShapeRank = 256;

template <typename... Ops, typename Function>
void addShape(Registry &r, Function compute) {
  r.add<Ops...>([=](State &state, auto op) {
    int rank = cast<tosa::shapeType>(op.getType()).getRank();
    if (rank > maxShapeRank)
      return state.abandon("a very long shape");
    Terms numbers = compute(state, op, size_t(rank));
    state.undefinedIf(Term::boolean(std::ssize(numbers) != rank),
                      "a shape has the wrong rank");
    state.bind(op, Val::tuple(Vals(numbers.begin(), numbers.end())));
  });
}

/// `compute` gets a number of each operand, or twice that of the only one. It
/// returns the result, and whether that is defined.
template <typename Op>
void addShapeArithmetic(Registry &r,
                        std::pair<Term, Term> (*compute)(const Term &,
                                                         const Term &)) {
  addShape<Op>(r, [=](State &state, Operation *op, size_t rank) {
    Terms numbers = extents(state, op->getOperands().front(), rank);
    Terms others = extents(state, op->getOperands().back(), rank);
    for (auto [number, other] : llvm::zip(numbers, others)) {
      auto [result, isDefined] = compute(number, other);
      state.undefinedIf(!isDefined, "an extent is out of range");
      number = result;
    }
    return numbers;
  });
}

#define EXTENT(RESULT, IS_DEFINED)                                             \
  [](const Term &a, [[maybe_unused]] const Term &b) {                          \
    return std::pair<Term, Term>(RESULT, IS_DEFINED);                          \
  }

Terms allExtents(State &state, Value shape) {
  return extents(
      state, shape,
      std::min(cast<tosa::shapeType>(shape.getType()).getRank(), maxShapeRank));
}

Terms sliceShape(State &state, Operation *op, size_t rank) {
  Terms all = allExtents(state, op->getOperand(0)), part;
  Number start = onlyElement(state, op->getOperand(1));
  Number size = onlyElement(state, op->getOperand(2));
  require(state, start.poison | size.poison,
          Term::boolean(rank && rank <= all.size()) & (size.bits == rank) &
              ule(start.bits, all.size() - rank),
          "the slice is empty or out of bounds");
  for (size_t i = 0; i < rank && state.isLive(); ++i)
    part.push_back(sizeAt(state, all, start.bits + i));
  return part;
}

void addShapes(Registry &r) {
  using namespace tosa;
  r.addType<shapeType>([](shapeType type) {
    return SmallVector<Type>(type.getRank() > maxShapeRank ? 0 : type.getRank(),
                             IndexType::get(type.getContext()));
  });
  addShape<ConstShapeOp>(r, [](State &state, ConstShapeOp op, size_t rank) {
    // A shape of rank zero may be written with one number.
    Terms numbers;
    for (int64_t number : op.getValues().getValues<int64_t>())
      if (numbers.size() < rank)
        numbers.push_back(state.index(number));
    return numbers;
  });
  addShape<DimOp>(r, [](State &state, auto op, size_t) {
    Array input = state.array(op.getInput1());
    state.undefinedIf(isEmpty(input.sizes()), "a tensor is empty");
    return Terms{sizeAt(state, input.sizes(), state.index(op.getAxis()))};
  });
  addShape<ConcatShapeOp>(r, [](State &state, auto op, size_t) {
    Terms numbers;
    for (Value shape : op.getInput())
      numbers.append(allExtents(state, shape));
    return numbers;
  });
  addShape<SliceShapeOp>(r, sliceShape);

  addShapeArithmetic<AddShapeOp>(
      r, EXTENT(a + b, !addOverflows(a, b, Sign::Signed)));
  addShapeArithmetic<SubShapeOp>(
      r, EXTENT(a - b, !subOverflows(a, b, Sign::Signed)));
  addShapeArithmetic<MulShapeOp>(r, EXTENT(a * b, Term::boolean(true)));
  addShapeArithmetic<MinShapeOp>(r, EXTENT(smin(a, b), Term::boolean(true)));
  addShapeArithmetic<MaxShapeOp>(r, EXTENT(smax(a, b), Term::boolean(true)));
  addShapeArithmetic<DivFloorShapeOp>(
      r, EXTENT(udiv(a, b), sge(a, 0) & sgt(b, 0)));
  addShapeArithmetic<DivCeilShapeOp>(
      r, EXTENT(ceilDivUnsigned(a, b), sge(a, 0) & sgt(b, 0)));
  addShapeArithmetic<ModShapeOp>(r, EXTENT(urem(a, b), sge(a, 0) & sgt(b, 0)));
  addShapeArithmetic<Exp2ShapeOp>(
      r, EXTENT(shl(a.like(1), a), ult(a, a.width() - 1)));
  addShapeArithmetic<Log2FloorShapeOp>(r, EXTENT(bitLength(a) - 1, sgt(a, 0)));
  addShapeArithmetic<Log2CeilShapeOp>(r, EXTENT(bitLength(a - 1), sgt(a, 0)));
}

//===--- Regions ----------------------------------------------------------===//

Term conditionIn(State &state, const Array &tensor) {
  state.ignoreIf(tensor.shapeIsPoison(), "the shape of an operand is poison");
  state.undefinedIf(
      !allEqual(tensor.sizes(), Terms(tensor.rank(), state.index(1))),
      "a condition must have one element and does not");
  return state.defined(
      tensor.at(Terms(tensor.rank(), state.index(0))).scalar());
}

void branch(State &state, tosa::IfOp op) {
  Vals inputs = state.get(op.getInputList());
  state.bind(op.getResults(),
             state.branch(
                 conditionIn(state, state.array(op.getCondition())),
                 [&] { return state.run(op.getThenGraph(), inputs); },
                 [&] { return state.run(op.getElseGraph(), inputs); }));
}

void loop(State &state, tosa::WhileOp op) {
  auto test = [&](ArrayRef<Val> values) -> std::optional<State::Test> {
    Yield again = state.run(op.getCondGraph(), values);
    if (!again)
      return std::nullopt;
    return State::Test{conditionIn(state, again->front().array()),
                       Vals(values)};
  };
  auto body = [&](ArrayRef<Val> values) {
    return state.run(op.getBodyGraph(), values);
  };
  state.bind(op.getResults(), state.loop(state.get(op.getInputList()), test,
                                         body, /*counts=*/false));
}

} // namespace

void addTosaLayout(Registry &r) {
  using namespace tosa;
  r.add<ConstOp>(constant);
  r.add<IdentityOp>([](State &state, IdentityOp op) {
    // Its verifier lets the element type change.
    if (storageOf(op.getInput1().getType()) != storageOf(op.getType()))
      return state.runOpaque(op);
    run(state, op, {AnyKind}, [&] { return state.get(op.getInput1()); });
  });
  add<ConcatOp>(r, {AnyKind}, concatenate);
  add<PadOp>(r, {AnyKind}, pad);
  add<ReshapeOp>(r, {AnyKind}, reshape);
  add<ReverseOp>(r, {AnyKind}, reverse);
  add<SliceOp>(r, {AnyKind}, slice);
  add<TileOp>(r, {AnyKind}, tile);
  add<TransposeOp>(r, {AnyKind}, transpose);
  add<GatherOp>(r, {AnyKind, {3, 2}}, gather);
  add<ScatterOp>(r, {AnyKind, {3, 2, 3}}, scatter);
  addShapes(r);
  r.addMover<IfOp>(branch);
  r.addMover<WhileOp>(loop);
  r.addPart<YieldOp>();
}

} // namespace foldfuzz::semantics
