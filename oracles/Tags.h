// The encoding of a tensor or the memory space of a memref, called its "tag".
#pragma once

#include "lib/edit/Retype.h"
#include "oracles/Oracle.h"

namespace foldfuzz {

/// Whether `op`, which may be null or invalid, casts a tensor or a memref.
bool isCast(Operation *op);

/// One value, with the type that it had and the type that a rewrite gave it.
struct Retyping {
  Type was;
  Type now;

  /// Whether both are ranked tensors or both memrefs, with different tags.
  bool changesTag() const;
  /// Whether the old encoding could not have stayed on the new shape.
  bool isForced() const;
  Alarm alarm(Certainty certainty) const;
};

/// Changes of tag that the input had already made.
class TagLinks {
public:
  void add(Type from, Type to) {
    links.emplace_back(encodingOrSpaceOf(from), encodingOrSpaceOf(to));
  }
  /// Whether they lead from one tag of `retyping` to the other.
  bool explain(Retyping retyping) const;

private:
  SmallVector<std::pair<Attribute, Attribute>> links;
};

} // namespace foldfuzz
