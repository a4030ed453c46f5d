// Builds a value of any type out of unknowns.
#include "lib/semantics/Inputs.h"

#include "lib/semantics/Layout.h"
#include "lib/semantics/Registry.h"
#include "lib/semantics/Shapes.h"
#include "lib/semantics/State.h"
#include "lib/support/Random.h"

#include "llvm/Support/FormatVariadic.h"

namespace foldfuzz::semantics {

using Role = Unknown::Role;

/// Owners below this are arguments.
constexpr uint64_t maxArguments = 1 << 16;

uint64_t Unknown::hash() const {
  return mix(owner, uint64_t(part) << 32 | uint64_t(width) << 8 |
                        static_cast<uint64_t>(role));
}

std::string Unknown::name() const {
  constexpr StringLiteral roles[] = {"int",     "index",  "float",  "poison",
                                     "size",    "offset", "stride", "alias",
                                     "witness", "choice", "rank",   "vscale"};
  StringRef what = roles[static_cast<unsigned>(role)];
  if (role == Role::Witness || role == Role::Choice)
    return llvm::formatv("{0}{1}.{2}", what, owner, part);
  if (owner < maxArguments)
    return llvm::formatv("arg{0}.{1}{2}", owner, what, part);
  return llvm::formatv("x{0:x-}.{1}{2}", owner, what, part);
}

namespace {

/// Where in the input a value is.
struct Place {
  State &state;
  uint64_t owner;
  Terms at;
  /// The path through tuples.
  unsigned part = 0;

  Term get(Role role, unsigned number, unsigned width,
           const Format *format = nullptr) const {
    return state.inputs().get({role, owner, part * 64 + number, width, format},
                              at);
  }
  Term getIndex(Role role, unsigned number) const {
    return get(role, number, state.options().indexWidth);
  }
  Place inside(Indices indices) const {
    Place place = *this;
    llvm::append_range(place.at, indices);
    return place;
  }
};

Val make(const Place &place, Type type);

Terms makeSizes(const Place &place, ShapedType type) {
  auto size = [&](unsigned i) { return place.getIndex(Role::Size, i); };
  Terms sizes;
  if (type.hasRank()) {
    sizes = sizesOf(place.state, type, size);
  } else {
    Term rank = place.state.inputs().get({Role::Rank, place.owner, 0, 8});
    for (unsigned i = 0; i < rank.value().getZExtValue(); ++i)
      sizes.push_back(size(i));
  }
  countElements(place.state, sizes);
  return sizes;
}

Val makeArray(const Place &place, ShapedType type) {
  Type element = type.getElementType();
  return Array(place.state, element, makeSizes(place, type),
               [place, element](Indices indices) {
                 return make(place.inside(indices), element);
               });
}

Val makeView(const Place &place, BaseMemRefType type) {
  State &state = place.state;
  Type element = type.getElementType();
  if (isa<BaseMemRefType>(element))
    state.abandon("a memref of memrefs");
  View view = layOut(state, type, makeSizes(place, type), [&](int dimension) {
    return dimension < 0 ? place.getIndex(Role::Offset, 0)
                         : place.getIndex(Role::Stride, dimension);
  });
  std::string name = place.owner < maxArguments
                         ? "%arg" + std::to_string(place.owner)
                         : "a result of an opaque op";
  view.block = Memory::blockOf(place.owner);
  auto contents = [&state, owner = place.owner, element](const Term &address) {
    return make({state, owner, {address}}, element);
  };
  state.memory().addVisible({view.block, Memory::Storage::Visible, element,
                             std::nullopt, contents, std::move(name), view});
  return view;
}

Val make(const Place &place, Type type) {
  if (auto memref = dyn_cast<BaseMemRefType>(type))
    return makeView(place, memref);
  if (isa<TensorType, VectorType>(type))
    return makeArray(place, cast<ShapedType>(type));
  if (auto types = registry().partsOf(type)) {
    Vals parts;
    for (auto [i, partType] : llvm::enumerate(*types)) {
      Place inner = place;
      inner.part = place.part * 8 + i + 1;
      parts.push_back(make(inner, partType));
    }
    return registry().fromAnyParts(type, parts);
  }
  auto real = dyn_cast<FloatType>(type);
  Role role = real ? Role::Real : type.isIndex() ? Role::Index : Role::Integer;
  return Scalar{place.get(role, 0, place.state.widthOf(type),
                          real ? &real.getFloatSemantics() : nullptr),
                place.get(Role::Poison, 0, 1)};
}

bool mayAlias(Type a, Type b) {
  auto first = dyn_cast<BaseMemRefType>(a);
  auto second = dyn_cast<BaseMemRefType>(b);
  return first && second && first.getElementType() == second.getElementType() &&
         first.getMemorySpace() == second.getMemorySpace();
}

} // namespace

Val makeInput(State &state, Type type, uint64_t owner, Indices at) {
  return make({state, owner, Terms(at)}, type);
}

Vals makeArguments(State &state, TypeRange types) {
  Vals arguments;
  for (auto [i, type] : llvm::enumerate(types)) {
    Val argument = makeInput(state, type, i);
    for (unsigned earlier = 0; argument.isView() && earlier < i; ++earlier) {
      if (!mayAlias(type, types[earlier]))
        continue;
      View view = argument.view();
      view.block = ite(state.inputs().get({Role::Alias, i, earlier, 1}),
                       arguments[earlier].view().block, view.block);
      argument = view;
    }
    arguments.push_back(argument);
  }
  return arguments;
}

} // namespace foldfuzz::semantics
