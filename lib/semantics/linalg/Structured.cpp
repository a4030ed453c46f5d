// linalg: `generic` and every named op, by their maps and their bodies.
#include "lib/semantics/Layout.h"
#include "lib/semantics/Loops.h"
#include "lib/semantics/Order.h"
#include "lib/semantics/Registry.h"
#include "lib/semantics/Shapes.h"
#include "lib/semantics/affine/Expressions.h"
#include "lib/semantics/linalg/Operands.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

namespace foldfuzz::semantics {
namespace {

using linalg::LinalgOp;

struct Operand {
  bool isShaped() const { return isa<RankedTensorType, MemRefType>(type); }
  ArrayRef<Term> sizes() const {
    return content.isView() ? content.view().sizes : content.array().sizes();
  }

  Type type;
  Val content;
  AffineMap map;
  /// Whether the body uses its elements.
  bool isRead;
};

/// One run of a structured op. Lazy results keep it alive.
class Nest : public std::enable_shared_from_this<Nest> {
public:
  Nest(State &state, LinalgOp op);
  void run();

private:
  MutableArrayRef<Operand> outputs() {
    return MutableArrayRef(operands).drop_front(numInputs);
  }

  void findLoopSizes();
  void leavePartialWritesOpen();
  void leaveParallelReductionsOpen();
  void leaveOverlapOpen();
  bool hasIndependentElements();
  Terms indicesOf(const Operand &operand, Indices point);
  Vals elementsAt(ArrayRef<Operand> some, Indices point);
  Yield runBody(Indices point, ArrayRef<Val> arguments);
  Yield runLoops(ArrayRef<unsigned> loops, Terms point, ArrayRef<Val> carried,
                 LoopBody body);

  Terms pointOf(const Operand &output, Indices indices);
  std::optional<Array> moved(unsigned output);
  std::optional<Val> reduced(unsigned output, Indices indices);
  Array computed(unsigned output);
  void runByElement();
  void runByIteration();

  State &state;
  LinalgOp op;
  unsigned numInputs;
  SmallVector<Operand> operands;
  SmallVector<linalg::IndexOp, 2> indexOps;
  Terms loopSizes;
  /// The loops that the first output is not indexed by.
  SmallVector<unsigned> innerLoops;
};

Nest::Nest(State &state, LinalgOp op)
    : state(state), op(op), numInputs(op.getNumDpsInputs()) {
  for (auto [value, map, argument] :
       llvm::zip(op->getOperands(), op.getIndexingMapsArray(),
                 op.getBlock()->getArguments()))
    operands.push_back(
        {value.getType(), state.get(value), map, !argument.use_empty()});
  op.getBlock()->walk([&](linalg::IndexOp index) {
    if (index->getParentOfType<LinalgOp>() == op)
      indexOps.push_back(index);
  });
}

void Nest::findLoopSizes() {
  SmallVector<std::optional<Term>> found(op.getNumLoops());
  for (const Operand &operand : operands) {
    if (!operand.isShaped())
      continue;
    for (auto [expression, size] :
         llvm::zip(operand.map.getResults(), operand.sizes())) {
      auto loop = dyn_cast<AffineDimExpr>(expression);
      if (!loop)
        continue;
      std::optional<Term> &known = found[loop.getPosition()];
      if (known)
        state.unspecifiedIf(*known != size,
                            "the operands disagree on the size of a loop");
      if (!known || size.isKnown())
        known = size;
    }
  }
  for (const std::optional<Term> &size : found) {
    if (!size)
      return state.abandon("a loop whose size no operand gives");
    loopSizes.push_back(*size);
  }
}

/// Upstream holds by convention that an op writes the whole of each output.
/// What it leaves of an empty tensor is poison, with or without that.
void Nest::leavePartialWritesOpen() {
  for (auto [output, init] : llvm::zip(outputs(), op.getDpsInits())) {
    if (init.getDefiningOp<tensor::EmptyOp>())
      continue;
    if (!output.isRead && output.content.isArray())
      state.unspecifiedIf(output.map.isProjectedPermutation()
                              ? isEmpty(loopSizes) & !isEmpty(output.sizes())
                              : ult(countElements(state, loopSizes),
                                    countElements(state, output.sizes())),
                          "only a part of an output is written");
    DenseSet<AffineExpr> used;
    for (auto [expression, size] :
         llvm::zip(output.map.getResults(), output.sizes()))
      if (isa<AffineConstantExpr>(expression) ||
          !used.insert(expression).second)
        state.unspecifiedIf(ugt(size, state.index(1)),
                            "only a part of an output is written");
  }
}

/// Tiling may give the iterations of a parallel loop to different threads.
void Nest::leaveParallelReductionsOpen() {
  if (!isa<linalg::GenericOp>(op))
    return;
  for (auto [loop, kind] : llvm::enumerate(op.getIteratorTypesArray()))
    for (const Operand &output : outputs())
      if (kind == utils::IteratorType::parallel && output.isRead &&
          !output.map.isFunctionOfDim(loop))
        state.unspecifiedIf(ugt(loopSizes[loop], state.index(1)) &
                                !isEmpty(loopSizes),
                            "a parallel loop reduces");
}

/// The order of iterations is not promised, so none may see another's write.
void Nest::leaveOverlapOpen() {
  for (const Operand &output : outputs()) {
    for (auto [i, other] : llvm::enumerate(operands)) {
      bool isInput = i < numInputs;
      if (&other == &output || !other.content.isView() ||
          !output.content.isView() || (isInput && !other.isRead))
        continue;
      const View &a = output.content.view(), &b = other.content.view();
      Term inPlace;
      if (isInput && other.map == output.map && output.map.isPermutation())
        inPlace = isSameView(a, b);
      requireApart(state, a, b, inPlace, "an output overlaps another operand");
    }
  }
}

/// Whether each element of the outputs can be computed without the others.
bool Nest::hasIndependentElements() {
  if (outputs().empty() || !llvm::all_of(*op.getBlock(), [](Operation &inner) {
        return isMemoryEffectFree(&inner);
      }))
    return false;
  AffineMap first = outputs().front().map;
  for (unsigned loop = 0; loop < loopSizes.size(); ++loop)
    if (!first.isFunctionOfDim(loop))
      innerLoops.push_back(loop);
  return llvm::all_of(outputs(), [&](const Operand &output) {
    return output.map.isProjectedPermutation() &&
           output.map.getNumResults() == first.getNumResults() &&
           llvm::none_of(innerLoops, [&](unsigned loop) {
             return output.map.isFunctionOfDim(loop);
           });
  });
}

Terms Nest::indicesOf(const Operand &operand, Indices point) {
  Terms indices;
  for (auto [expression, size] :
       llvm::zip(operand.map.getResults(), operand.sizes())) {
    if (auto loop = dyn_cast<AffineDimExpr>(expression)) {
      indices.push_back(point[loop.getPosition()]);
      continue;
    }
    indices.push_back(evaluate(state, expression, point, {}));
    state.undefinedIf(uge(indices.back(), size), "an index is out of bounds");
  }
  return indices;
}

Vals Nest::elementsAt(ArrayRef<Operand> some, Indices point) {
  Vals elements;
  for (const Operand &operand : some) {
    if (!operand.isShaped()) {
      elements.push_back(operand.content);
      continue;
    }
    Terms indices = indicesOf(operand, point);
    if (operand.content.isArray())
      elements.push_back(operand.content.array().at(indices));
    else
      elements.push_back(state.memory().load(operand.content.view(), indices));
  }
  return elements;
}

Yield Nest::runBody(Indices point, ArrayRef<Val> arguments) {
  for (linalg::IndexOp index : indexOps)
    state.bind(index, point[index.getDim()]);
  // In some releases, the body of a linalg.map does not take the output.
  Region &body = op->getRegion(0);
  return state.run(body, arguments.take_front(body.getNumArguments()));
}

/// Runs `body` at `point`, with each value of the given loops in it.
Yield Nest::runLoops(ArrayRef<unsigned> loops, Terms point,
                     ArrayRef<Val> carried, LoopBody body) {
  if (loops.empty())
    return body(point, carried);
  auto spans = llvm::map_to_vector(loops, [&](unsigned loop) {
    return Span{state.index(0), loopSizes[loop], state.index(1)};
  });
  return runParallel(state, spans, carried,
                     [&](Indices indices, ArrayRef<Val> values) {
                       for (auto [loop, index] : llvm::zip(loops, indices))
                         point[loop] = index;
                       return body(point, values);
                     });
}

/// The first iteration that writes the element at `indices`.
Terms Nest::pointOf(const Operand &output, Indices indices) {
  Terms point(loopSizes.size(), state.index(0));
  for (auto [i, index] : llvm::enumerate(indices))
    point[output.map.getDimPosition(i)] = index;
  return point;
}

/// The output of an op that only moves elements, as a fill or a transpose does.
/// Nothing can go wrong in it, so it is lazy at any size.
std::optional<Array> Nest::moved(unsigned output) {
  mlir::Block *body = op.getBlock();
  if (!innerLoops.empty() || !body->without_terminator().empty() ||
      !llvm::all_of(operands, [](const Operand &operand) {
        return operand.map.isProjectedPermutation();
      }))
    return std::nullopt;
  const Array &old = outputs()[output].content.array();
  Value yielded = body->getTerminator()->getOperand(output);
  if (yielded.getParentBlock() != body)
    return Array::splat(state, old.elementType(), old.sizes(),
                        state.get(yielded));
  unsigned from = cast<BlockArgument>(yielded).getArgNumber();
  return Array(state, old.elementType(), old.sizes(),
               [nest = shared_from_this(), output, from](Indices indices) {
                 Terms point = nest->pointOf(nest->outputs()[output], indices);
                 return nest->elementsAt(nest->operands[from], point).front();
               });
}

std::optional<Val> Nest::reduced(unsigned output, Indices indices) {
  Terms first = pointOf(outputs()[output], indices);
  Vals start = elementsAt(outputs(), first);
  auto step = [&](Indices point, ArrayRef<Val> carried) {
    Vals arguments =
        elementsAt(ArrayRef(operands).take_front(numInputs), point);
    llvm::append_range(arguments, carried);
    return runBody(point, arguments);
  };
  Value carried = op.getBlock()->getArgument(numInputs + output);
  Reducer reducer{Reducer::Kind::Commutative};
  if (!innerLoops.empty() && coversOrders(state))
    reducer = outputs().size() > 1
                  ? Reducer()
                  : Reducer::of(carried,
                                op.getBlock()->getTerminator()->getOperand(0));
  std::vector<Terms> points;
  Vals terms{start[output]};
  Yield last = runLoops(innerLoops, first, start,
                        [&](Indices point, ArrayRef<Val> sofar) {
                          Yield next = step(point, sofar);
                          if (reducer.kind == Reducer::Kind::Other)
                            points.emplace_back(point);
                          else if (next && reducer.rounds())
                            terms.push_back(state.get(reducer.term));
                          return next;
                        });
  if (!last)
    return std::nullopt;
  if (reducer.rounds())
    return inAnyOrder(state, reducer, carried.getType(),
                      (*last)[output].scalar(), terms);
  releaseIfOrderMatters(
      state, start, points.size(),
      [&](size_t i, ArrayRef<Val> sofar) { return step(points[i], sofar); },
      *last);
  return (*last)[output];
}

Array Nest::computed(unsigned output) {
  auto element = [nest = shared_from_this(), output](Indices indices) {
    return nest->reduced(output, indices);
  };
  const Array &old = outputs()[output].content.array();
  return state.tabulate(old.elementType(), old.sizes(), element);
}

void Nest::runByElement() {
  for (Operand &operand : operands) {
    if (!operand.isShaped())
      continue;
    Array whole = loadWhole(state, operand.content);
    Type element = whole.elementType();
    operand.content = operand.isRead || &operand >= outputs().begin()
                          ? whole
                          : Array::splat(state, element, whole.sizes(),
                                         poisonOf(state, element));
  }
  for (auto [i, init] : llvm::enumerate(op.getDpsInits())) {
    std::optional<Array> result = moved(i);
    if (!result)
      result = computed(i);
    if (isa<MemRefType>(init.getType()))
      state.memory().storeAll(state.view(init), *result);
    else
      state.bind(op->getResult(i), *result);
  }
}

void Nest::runByIteration() {
  auto iterate = [&](Indices point, ArrayRef<Val> carried) -> Yield {
    for (auto [output, content] : llvm::zip(outputs(), carried))
      output.content = content;
    Yield yielded = runBody(point, elementsAt(operands, point));
    if (!yielded)
      return std::nullopt;
    Vals next(carried);
    for (auto [output, element, content] :
         llvm::zip(outputs(), *yielded, next)) {
      Terms indices = indicesOf(output, point);
      if (content.isView())
        state.memory().store(content.view(), indices, element);
      else
        content = content.array().withElement(indices, element);
    }
    return next;
  };
  state.bind(op->getResults(),
             runLoops(llvm::to_vector(llvm::seq<unsigned>(loopSizes.size())),
                      loopSizes, state.get(op.getDpsInits()), iterate));
}

void Nest::run() {
  if (operands.size() != op->getNumOperands() ||
      !llvm::all_of(outputs(), std::mem_fn(&Operand::isShaped)))
    return state.abandon("a structured op whose operands do not fit its body");
  findLoopSizes();
  leavePartialWritesOpen();
  if (state.isLive())
    leaveParallelReductionsOpen();
  if (state.isLive())
    leaveOverlapOpen();
  if (!state.isLive())
    return;
  if (hasIndependentElements())
    runByElement();
  else
    runByIteration();
}

/// The op around it binds the result. Cut out of that op, it is any index.
void loopIndex(State &state, linalg::IndexOp op) {
  if (!op->getParentOfType<LinalgOp>())
    state.bind(op,
               state.inputs().get({Unknown::Role::Index, ~uint64_t(op.getDim()),
                                   0, state.options().indexWidth}));
}

} // namespace

void addLinalgStructured(Registry &r) {
  r.add<
#define GET_OP_LIST
#include "mlir/Dialect/Linalg/IR/LinalgStructuredOps.cpp.inc"
      >([](State &state, Operation *op) {
    std::make_shared<Nest>(state, cast<LinalgOp>(op))->run();
  });
  r.add<linalg::IndexOp>(loopIndex);
}

} // namespace foldfuzz::semantics
