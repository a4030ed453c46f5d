// The file of issues that people already know of. docs/known-issues.md
// describes the format.
#pragma once

#include "lib/findings/Finding.h"

namespace foldfuzz {

struct KnownIssue {
  /// A signature, a rule, or "op/rule".
  std::string key;
  std::string link;
  std::string note;
  unsigned line = 0;
  /// It follows the line "# signatures: 2", so it is no former signature.
  bool isCurrent = false;

  bool isSignatureOf(const Finding &finding) const;
  bool matches(const Finding &finding) const;
};

class KnownIssues {
public:
  /// An error has a line "name:line: message" for each bad line.
  static Expected<KnownIssues> parse(StringRef text, StringRef name);
  /// An empty path gives no issues.
  static Expected<KnownIssues> read(StringRef path);

  ArrayRef<KnownIssue> entries() const { return issues; }
  /// The entry with the finding's signature, else the first for its rule, else
  /// null.
  const KnownIssue *match(const Finding &finding) const;
  /// The entries that match none of `findings`.
  std::vector<KnownIssue> unmatched(ArrayRef<Finding> findings) const;
  /// A sentence for each entry that, as the signature of an earlier release,
  /// covers several causes among `findings`.
  std::vector<std::string> overlyBroad(ArrayRef<Finding> findings) const;

private:
  std::vector<KnownIssue> issues;
};

} // namespace foldfuzz
