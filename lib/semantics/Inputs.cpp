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
      // The last digit serves all further parts.
      inner.part = place.part * 8 + std::min<size_t>(i, 7) + 1;
      if (i >= 7)
        inner.at.push_back(Term::integer(32, int64_t(i)));
      parts.push_back(make(inner, partType));
    }
    return registry().fromAnyParts(type, parts);
  }
  if (type.isInteger(0))
    return Scalar{Term(), place.get(Role::Poison, 0, 1)};
  auto real = dyn_cast<FloatType>(type);
  Role role = real ? Role::Real : type.isIndex() ? Role::Index : Role::Integer;
  return Scalar{place.get(role, 0, place.state.widthOf(type),
                          real ? &real.getFloatSemantics() : nullptr),
                place.get(Role::Poison, 0, 1)};
}

/// A number of elements that is not negative, and far from overflowing.
Term distance(State &state, uint64_t owner, unsigned part) {
  unsigned width = state.options().indexWidth;
  return resize(state.inputs().get({Role::Offset, owner, part + 1, width - 6}),
                width, Sign::Unsigned);
}

/// Makes `view` overlap `earlier` where the inputs say so.
View overlap(State &state, const View &view, unsigned number,
             const View &earlier, unsigned earlierNumber) {
  Term overlaps = state.inputs().get({Role::Alias, number, earlierNumber, 1});
  if (overlaps.isFalse())
    return view;
  Term shift = distance(state, number, 0) - distance(state, number, 1);
  View alias = view;
  alias.block = earlier.block;
  alias.origin = earlier.start() + shift;
  alias.isPart = *alias.origin != 0;
  return merge(state, overlaps, alias, view).view();
}

/// Whether `memref.view` could make both types out of one buffer.
bool mayShareBytes(Type a, Type b) {
  auto first = dyn_cast<BaseMemRefType>(a);
  auto second = dyn_cast<BaseMemRefType>(b);
  return first && second && fillsBytes(first.getElementType()) &&
         fillsBytes(second.getElementType()) &&
         first.getMemorySpace() == second.getMemorySpace();
}

/// `view`, as a view of the buffer of bytes that has the number `buffer`.
View carve(State &state, View view, unsigned number, size_t buffer) {
  Type byte = IntegerType::get(view.elementType.getContext(), 8);
  View bytes =
      makeInput(state, MemRefType::get({0}, byte), maxArguments + buffer)
          .view();
  state.memory().find(bytes.block).name = "the arguments' common buffer";
  view.block = bytes.block;
  view.origin = distance(state, number, 0) * bytesOf(view);
  view.ofBytes = Term::boolean(view.elementType != byte);
  view.isPart = Term::boolean(true);
  return view;
}

} // namespace

bool mayAlias(Type a, Type b) {
  auto first = dyn_cast<BaseMemRefType>(a);
  auto second = dyn_cast<BaseMemRefType>(b);
  return first && second && first.getElementType() == second.getElementType() &&
         first.getMemorySpace() == second.getMemorySpace();
}

Val makeInput(State &state, Type type, uint64_t owner, Indices at) {
  return make({state, owner, Terms(at)}, type);
}

Vals makeArguments(State &state, TypeRange types) {
  Vals arguments;
  for (auto [i, type] : llvm::enumerate(types)) {
    arguments.push_back(makeInput(state, type, i));
    if (!arguments.back().isView())
      continue;
    View view = arguments.back().view();
    auto sharesBytes = [&](Type other) { return mayShareBytes(type, other); };
    bool isMixed = llvm::any_of(types, [&](Type other) {
      return sharesBytes(other) && !mayAlias(type, other);
    });
    if (isMixed && state.inputs().get(Unknown::carving()).isTrue()) {
      view = carve(state, view, i,
                   llvm::find_if(types, sharesBytes) - types.begin());
    } else {
      for (unsigned earlier = 0; earlier < i; ++earlier)
        if (mayAlias(type, types[earlier]))
          view = overlap(state, view, i, arguments[earlier].view(), earlier);
    }
    state.memory().show(view, type, ~Term::integer(48, int64_t(i)));
    arguments.back() = view;
  }
  return arguments;
}

} // namespace foldfuzz::semantics
