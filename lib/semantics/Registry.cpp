// The one table of semantics.
#include "lib/semantics/Registry.h"

#include "lib/semantics/State.h"

namespace foldfuzz::semantics {

const Registry::Entry *Registry::find(OperationName name) const {
  auto found = ops.find(name.getTypeID());
  return found == ops.end() || !found->second.run ? nullptr : &found->second;
}

bool Registry::hasSemantics(OperationName name) const {
  return find(name) || parts.contains(name.getTypeID()) ||
         name.hasTrait<OpTrait::ReturnLike>();
}

std::optional<SmallVector<Type>> Registry::partsOf(Type type) const {
  auto found = types.find(type.getTypeID());
  if (found == types.end())
    return std::nullopt;
  return found->second(type);
}

Val Registry::fromAnyParts(Type type, ArrayRef<Val> anyParts) const {
  return restrictions.lookup_or(type.getTypeID(), &Val::tuple)(anyParts);
}

void Registry::bindResult(State &state, Operation *op, Val content) {
  state.bind(op->getResult(0), std::move(content));
}

#define SEMANTICS(FUNCTION) void FUNCTION(Registry &registry);
#include "DialectSemantics.inc"
#undef SEMANTICS

const Registry &registry() {
  static const Registry all = [] {
    Registry table;
    table.addType<ComplexType>([](ComplexType type) {
      return SmallVector<Type>(2, type.getElementType());
    });
#define SEMANTICS(FUNCTION) FUNCTION(table);
#include "DialectSemantics.inc"
#undef SEMANTICS
    return table;
  }();
  return all;
}

} // namespace foldfuzz::semantics
