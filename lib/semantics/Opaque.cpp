// Ops without semantics: equal operands, in the same order of effects, give
// equal results.
#include "lib/semantics/Shapes.h"
#include "lib/semantics/State.h"
#include "lib/support/IR.h"
#include "lib/support/Random.h"

#include "mlir/Interfaces/CallInterfaces.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "llvm/Support/xxhash.h"

namespace foldfuzz::semantics {
namespace {

using Role = Unknown::Role;

uint64_t identityOf(Operation *op) {
  std::string text;
  llvm::raw_string_ostream os(text);
  os << op->getName() << op->getAttrDictionary() << op->getOperandTypes()
     << "->" << op->getResultTypes();
  return llvm::xxh3_64bits(text);
}

/// Adds the terms that `value` is made of to `terms`. An array is more than its
/// terms at one index, so the formula of its elements goes into `identity`.
void flatten(State &state, const Val &value, Terms &terms, uint64_t &identity,
             unsigned depth = 0) {
  if (value.isScalar()) {
    terms.append({value.scalar().bits, value.scalar().poison});
  } else if (value.isTuple()) {
    for (const Val &part : value.parts())
      flatten(state, part, terms, identity, depth);
  } else if (value.isView()) {
    const View &view = value.view();
    terms.append({view.block, view.offset, view.poison,
                  view.firstByte.value_or(state.index(0))});
    terms.append(view.sizes);
    terms.append(view.strides);
  } else {
    const Array &array = value.array();
    Terms probe, element;
    for (unsigned i = 0; i < array.rank(); ++i)
      probe.push_back(state.inputs().get(
          {Role::Witness, 1000 + depth, i, state.options().indexWidth}));
    flatten(state, array.at(probe), element, identity, depth + 1);
    identity = mix(identity, hashOf(element));
    llvm::append_range(terms, array.sizes());
  }
}

} // namespace

void State::runOpaque(Operation *op) {
  // An unregistered op or an external function may do anything, so whatever it
  // is made to do can be replayed. Any other op has a meaning that is unknown.
  bool mayDoAnything = (!op->isRegistered() || isa<CallOpInterface>(op)) &&
                       op->getNumRegions() == 0;
  StringRef name = op->getName().getStringRef();
  if (!mayDoAnything) {
    if (!symbolic || op->hasSuccessors())
      return abandon(name);
    if (result.unsupported.empty())
      result.unsupported = name;
  }

  uint64_t identity = identityOf(op);
  if (mayDoAnything || op->getNumRegions() > 0 || !isMemoryEffectFree(op))
    return runEvent(op, identity, op->getOperands());

  Terms operands;
  for (Value operand : op->getOperands())
    flatten(*this, get(operand), operands, identity);
  undefinedIf(source.get({Role::Integer, identity, 0, 1}, operands),
              "an op without semantics may be undefined");
  for (OpResult value : op->getResults()) {
    uint64_t owner = mix(identity, value.getResultNumber());
    // A block cannot depend on operands that are not known.
    if (isa<BaseMemRefType>(value.getType()))
      owner = mix(owner, hashOf(operands));
    bind(value, makeInput(*this, value.getType(), owner, operands));
  }
}

void State::runExternal(Operation *op, StringRef callee, ValueRange arguments) {
  runEvent(op, llvm::xxh3_64bits(callee), arguments);
}

void State::observe(Operation *op, OpOperand &like, const Val &content) {
  result.events.push_back({op,
                           llvm::xxh3_64bits(op->getName().getStringRef()),
                           reach,
                           result.numEvents,
                           op->getOperands().slice(like.getOperandNumber(), 1),
                           {content},
                           heap.now()});
  result.numEvents = ite(reach, result.numEvents + 1, result.numEvents);
}

void State::runEvent(Operation *op, uint64_t identity, ValueRange arguments) {
  spend(8 + result.events.size() / 8);
  Term position = result.numEvents;
  Vals operands = get(arguments);
  auto earlier = llvm::count_if(result.events, [&](const Event &event) {
    return event.identity == identity;
  });
  result.events.push_back(
      {op, identity, reach, position, arguments, operands, heap.now()});
  result.numEvents = ite(reach, position + 1, position);

  heap.scramble(nullptr, identity, position);
  for (auto [i, operand] : llvm::enumerate(operands))
    if (operand.isView())
      when(Memory::isFresh(operand.view().block), [&] {
        heap.scramble(&operand.view(), mix(~identity, i), position);
      });

  unsigned made = 0;
  auto make = [&](Type type) {
    uint64_t owner = mix(identity, made++);
    if (isa<BaseMemRefType>(type))
      owner = mix(owner, earlier);
    return makeInput(*this, type, owner, position);
  };
  for (Region &region : op->getRegions()) {
    if (region.empty())
      continue;
    noteBound("each region of an opaque op runs at most once");
    Term runs =
        source.get({Role::Integer, mix(identity, made++), 0, 1}, position);
    when(runs, [&] {
      Yield yielded =
          run(region, llvm::map_to_vector<2>(region.getArgumentTypes(), make));
      Operation *last = region.back().empty() ? nullptr : &region.back().back();
      if (yielded && !yielded->empty() && last)
        runEvent(last, identityOf(last), last->getOperands());
    });
  }
  for (Value value : op->getResults())
    bind(value, make(value.getType()));

  Term untaken = Term::boolean(true);
  for (auto [i, block] : llvm::enumerate(op->getSuccessors())) {
    Term taken = i + 1 == op->getNumSuccessors()
                     ? Term::boolean(true)
                     : source.get({Role::Integer, mix(identity, made++), 0, 1},
                                  position);
    jump(untaken & taken, block,
         llvm::map_to_vector<2>(block->getArgumentTypes(), make));
    untaken &= !taken;
  }
}

} // namespace foldfuzz::semantics
