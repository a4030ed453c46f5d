#include "lib/report/Ranking.h"

#include <tuple>

namespace foldfuzz {

bool ranksBefore(const StoredFinding &a, const StoredFinding &b,
                 const KnownIssues &known) {
  constexpr Kind byHarm[] = {Kind::Miscompile, Kind::Crash,    Kind::Invalid,
                             Kind::Hang,       Kind::Encoding, Kind::Property};
  auto key = [&](const StoredFinding &stored) {
    const Finding &finding = stored.finding;
    return std::tuple(stored.history.status == Status::Fixed,
                      known.match(finding) != nullptr, !finding.isDefinite(),
                      stored.isFlaky(), llvm::find(byHarm, finding.kind),
                      finding.input == InputClass::Degenerate,
                      !stored.plainCanonicalize, stored.command.empty(),
                      ~stored.hits, StringRef(finding.signature));
  };
  return key(a) < key(b);
}

/// The innermost frame that is more than an accessor. Unrelated faults all end
/// in the likes of `IntegerAttr::getValue`.
static StringRef faultyFrame(const Finding &finding) {
  constexpr StringLiteral accessors[] = {
      "Attr::",      "Attribute::", "Type::",    "Value::",
      "Operation::", "Builder::",   "Rewriter",  "Range::",
      "Storage",     "::detail::",  "mlir::Op<", "Operand"};
  for (StringRef frame : finding.stack) {
    // A frame without a symbol may be the faulty one.
    if (frame.starts_with("(in "))
      break;
    bool isMlir = frame.starts_with("mlir::") ||
                  frame.starts_with("(anonymous namespace)::") ||
                  (!frame.contains("::") && frame.lower() != frame);
    if (isMlir && llvm::none_of(accessors, [&](StringRef accessor) {
          return frame.contains(accessor);
        }))
      return frame;
  }
  return "";
}

std::vector<Trait> traitsOf(const Finding &finding) {
  std::vector<Trait> traits;
  if (StringRef frame = faultyFrame(finding); !frame.empty())
    traits.push_back({.reason = "both fail in " + frame.str()});
  StringRef rule = finding.rule;
  if (!rule.empty() && rule != "driver" && !rule.contains('#'))
    traits.push_back({.reason = "the same pattern, on another op",
                      .value = (nameOf(finding.kind) + " " + rule).str(),
                      .needsOtherOp = true});
  if (finding.kind == Kind::Invalid)
    traits.push_back({.reason = "both leave IR with the same error",
                      .value = finding.message});
  return traits;
}

static std::string reasonToRelate(const Finding &a, const Finding &b) {
  std::vector<Trait> others = traitsOf(b);
  for (const Trait &trait : traitsOf(a))
    if (llvm::is_contained(others, trait) &&
        (!trait.needsOtherOp || a.op != b.op))
      return trait.reason;
  return "";
}

std::vector<RelatedFinding> relatedTo(const Finding &finding,
                                      ArrayRef<Finding> all) {
  std::vector<RelatedFinding> related;
  for (const Finding &other : all) {
    std::string reason = reasonToRelate(finding, other);
    if (!reason.empty() && other.signature != finding.signature)
      related.push_back({other.signature, reason});
  }
  return related;
}

json::Value knownToJSON(const KnownIssue *issue) {
  if (!issue)
    return nullptr;
  return json::Object{{"link", jsonText(issue->link)},
                      {"note", jsonText(issue->note)}};
}

} // namespace foldfuzz
