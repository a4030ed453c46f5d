// Which findings to read first, and which to read together.
#pragma once

#include "lib/store/KnownIssues.h"
#include "lib/store/StoredFinding.h"

namespace foldfuzz {

/// A total order. First come findings that are not fixed, not known, definite
/// and steady; then those that do most harm unseen; then the easiest to show,
/// and the most often hit.
bool ranksBefore(const StoredFinding &a, const StoredFinding &b,
                 const KnownIssues &known);

struct RelatedFinding {
  std::string signature;
  /// Such as "both fail in mlir::foo".
  std::string reason;

  void mapFields(auto &fields) {
    fields.required("signature", signature);
    fields.required("reason", reason);
  }
};

/// What relates the findings that share it.
struct Trait {
  std::string reason;
  /// What is shared, if the reason does not say.
  std::string value;
  /// Whether it relates only findings on different ops.
  bool needsOtherOp = false;

  auto operator<=>(const Trait &) const = default;
};

/// The most telling first.
std::vector<Trait> traitsOf(const Finding &finding);

/// The others among `all` that may come from the same faulty code.
std::vector<RelatedFinding> relatedTo(const Finding &finding,
                                      ArrayRef<Finding> all);

/// The link and note of a known issue, or null.
json::Value knownToJSON(const KnownIssue *issue);

} // namespace foldfuzz
