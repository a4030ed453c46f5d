// spirv: constants, and the ops that only move members and lanes.
#include "lib/semantics/Attributes.h"
#include "lib/semantics/Elementwise.h"
#include "lib/semantics/llvm/Values.h"
#include "lib/semantics/spirv/Values.h"

#include "mlir/Dialect/SPIRV/IR/SPIRVOps.h"
#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz::semantics {
namespace {

using namespace spirv;
using namespace spv;

/// An array is a list of its members, or else elements of any shape that hold
/// its scalars in order.
std::optional<Val> constantOf(State &state, Attribute attribute, Type type) {
  if (!isa<spirv::ArrayType>(type))
    return valueOf(state, attribute, type);
  if (auto elements = dyn_cast<ElementsAttr>(attribute)) {
    std::optional<Val> all = valueOf(state, elements, elements.getType());
    if (!all)
      return std::nullopt;
    Array flat = all->array().reshape(state.index(elements.size()));
    int64_t next = 0;
    return assemble(state, type,
                    [&](Type) { return flat.at(state.index(next++)); });
  }
  // The verifier does not count the members.
  auto list = cast<ArrayAttr>(attribute);
  if (list.size() != numMembers(type))
    return std::nullopt;
  Vals members;
  for (Attribute member : list) {
    std::optional<Val> value = constantOf(state, member, memberType(type, 0));
    if (!value)
      return std::nullopt;
    members.push_back(*value);
  }
  return Val::tuple(members);
}

void constant(State &state, spirv::ConstantOp op) {
  if (std::optional<Val> value = constantOf(state, op.getValue(), op.getType()))
    state.bind(op, *value);
  else
    state.runOpaque(op);
}

/// LLVM's undef, but not wholly so: poison may take its place, since that
/// stands for the other values that SPIR-V calls undefined.
Val undefined(State &state, UndefOp op) {
  return assemble(state, op.getType(), [&](Type type) {
    Scalar any = llvmir::undefBits(state, state.widthOf(type));
    any.undef = Undef::Partly;
    return any;
  });
}

Val select(State &state, SelectOp op) {
  return mapElements(state, op, getElementTypeOrSelf(op.getType()),
                     Traps::Never, [&state](ArrayRef<Val> x) {
                       const Scalar &condition = x[0].scalar();
                       Val chosen =
                           poisonIf(state, condition.poison,
                                    merge(state, condition.bits, x[1], x[2]));
                       if (!chosen.isScalar())
                         return chosen;
                       Scalar result = chosen.scalar();
                       for (const Val &operand : x)
                         if (operand.scalar().undef != Undef::No)
                           result.undef = Undef::Partly;
                       return Val(result);
                     });
}

/// The lanes of `values`, one after another.
Vals lanesOf(State &state, ValueRange values) {
  Vals lanes;
  for (Value value : values)
    lanes.append(membersOf(state, state.get(value)));
  return lanes;
}

Val construct(State &state, CompositeConstructOp op) {
  return compose(state, op.getType(),
                 isa<VectorType>(op.getType())
                     ? lanesOf(state, op.getConstituents())
                     : state.get(op.getConstituents()));
}

int64_t numberOf(Attribute index) {
  return cast<IntegerAttr>(index).getValue().getSExtValue();
}

Val extract(State &state, CompositeExtractOp op) {
  Val value = state.get(op.getComposite());
  for (Attribute index : op.getIndices())
    value = membersOf(state, value)[numberOf(index)];
  return value;
}

Val withMember(State &state, const Val &whole, Type type,
               ArrayRef<Attribute> path, const Val &member) {
  if (path.empty())
    return member;
  int64_t i = numberOf(path.front());
  Vals members = membersOf(state, whole);
  members[i] = withMember(state, members[i], memberType(type, i),
                          path.drop_front(), member);
  return compose(state, type, members);
}

Val insert(State &state, CompositeInsertOp op) {
  return withMember(state, state.get(op.getComposite()), op.getType(),
                    op.getIndices().getValue(), state.get(op.getObject()));
}

Val shuffle(State &state, VectorShuffleOp op) {
  Vals lanes = lanesOf(state, op->getOperands()), chosen;
  for (Attribute component : op.getComponents())
    chosen.push_back(numberOf(component) < 0
                         ? poisonOf(state, memberType(op.getType(), 0))
                         : lanes[numberOf(component)]);
  return compose(state, op.getType(), chosen);
}

Term laneAt(State &state, Value vector, Value index) {
  Term lane = state.defined(index);
  state.undefinedIf(uge(lane, numMembers(vector.getType())),
                    "an index is out of bounds");
  return resize(lane, state.options().indexWidth, Sign::Unsigned);
}

} // namespace

void addSPIRVComposites(Registry &r) {
  add<spirv::ConstantOp>(r, constant);
  add<UndefOp>(r, undefined);
  add<SelectOp>(r, select);
  add<CompositeConstructOp>(r, construct);
  add<CompositeExtractOp>(r, extract);
  add<CompositeInsertOp>(r, insert);
  add<VectorShuffleOp>(r, shuffle);
  add<VectorExtractDynamicOp>(r, [](State &state, VectorExtractDynamicOp op) {
    return state.array(op.getVector())
        .at(laneAt(state, op.getVector(), op.getIndex()));
  });
  add<VectorInsertDynamicOp>(r, [](State &state, VectorInsertDynamicOp op) {
    return state.array(op.getVector())
        .withElement({laneAt(state, op.getVector(), op.getIndex())},
                     state.get(op.getComponent()));
  });
}

} // namespace foldfuzz::semantics
