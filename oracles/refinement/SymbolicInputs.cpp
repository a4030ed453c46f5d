// Declares the solver's variables.
#include "oracles/refinement/SymbolicInputs.h"

#include "llvm/ADT/StringExtras.h"

namespace foldfuzz::refinement {

using Role = Unknown::Role;

constexpr unsigned narrowSizeBits = 3;
constexpr unsigned narrowIntegerBits = 5;
constexpr unsigned vscales[] = {1, 2, 4};

unsigned SymbolicInputs::pick(const Unknown &unknown, unsigned count) {
  // Beyond a few, further unranked values share one rank.
  constexpr size_t maxPicks = 2;
  uint64_t key = unknown.hash();
  if (unknown.role == Role::Rank && !picks.contains(key)) {
    if (rankKeys.size() >= maxPicks)
      return picks[rankKeys.back()].chosen;
    rankKeys.push_back(key);
  }
  return picks.try_emplace(key, Pick{0, count}).first->second.chosen;
}

Term SymbolicInputs::get(const Unknown &unknown, Indices at) {
  unsigned bits = unknown.width;
  Sign sign = Sign::Signed;
  bool narrow = isNarrow();
  if (unknown.owner == Unknown::caseOwner)
    return Term::integer(bits, pick(unknown, 2));
  switch (unknown.role) {
  case Role::Rank:
    pickedRank = true;
    return Term::integer(bits, ranks[pick(unknown, ranks.size())]);
  case Role::Vscale:
    pickedVscale = true;
    return Term::integer(bits, vscales[pick(unknown, std::size(vscales))]);
  case Role::Size:
  case Role::Offset:
    sign = Sign::Unsigned;
    bits = narrow ? narrowSizeBits : bits - 1;
    wideExtents = true;
    break;
  case Role::Integer:
    wideData |= bits > narrowIntegerBits;
    if (narrowing == Narrowing::All)
      bits = std::min(bits, narrowIntegerBits);
    break;
  case Role::Index:
  case Role::Stride:
    wideExtents |= bits > narrowIntegerBits;
    bits = narrow ? std::min(bits, narrowIntegerBits) : bits;
    break;
  default:
    break;
  }
  return resize(z3.apply(unknown.name(), at, bits), unknown.width, sign);
}

bool SymbolicInputs::nextCase() {
  for (auto &[key, choice] : llvm::reverse(picks)) {
    if (++choice.chosen < choice.count)
      return true;
    choice.chosen = 0;
  }
  return false;
}

std::string SymbolicInputs::bound() const {
  auto list = [](ArrayRef<unsigned> numbers) {
    return llvm::join(
        llvm::map_range(numbers, [](unsigned n) { return llvm::utostr(n); }),
        ", ");
  };
  SmallVector<std::string> parts;
  if (isNarrow() && wideExtents)
    parts.push_back("dynamic sizes are below " +
                    llvm::utostr(1 << narrowSizeBits) + " and indices fit in " +
                    llvm::utostr(narrowIntegerBits) + " bits");
  if (pickedRank)
    parts.push_back("unranked values have the ranks " + list(ranks));
  if (pickedVscale)
    parts.push_back("vscale is one of " + list(vscales));
  return llvm::join(parts, "; ");
}

} // namespace foldfuzz::refinement
