// A program to check, and what checking it tells.
#pragma once

#include "lib/findings/Finding.h"
#include "lib/findings/Verdict.h"

#include <array>
#include <map>

namespace foldfuzz {

/// One module of text or bytecode.
struct Source {
  StringRef text;
  /// The file that it came from and its first line there, for messages.
  StringRef name = "input";
  unsigned firstLine = 1;
};

struct FunctionVerdict {
  std::string name;
  Verdict verdict = Verdict::Unchanged;
  /// The bound, the op without semantics, or the like.
  std::string note;

  void mapFields(auto &fields) {
    fields.required("name", name);
    fields.required("verdict", verdict);
    fields.optional("note", note, !note.empty());
  }
};

/// How often each verdict was given.
struct VerdictCounts {
  std::array<uint64_t, numVerdicts> counts;

  uint64_t &operator[](Verdict verdict) { return counts[unsigned(verdict)]; }
  uint64_t total() const { return llvm::sum_of(counts); }
  /// Such as "3 proved, 1 tested".
  std::string describe() const;

  void mapFields(auto &fields) {
    for (auto [verdict, count] : llvm::enumerate(counts))
      fields.optional(nameOf(Verdict(verdict)), count, count > 0);
  }
};

struct CheckReport {
  /// Set if the input does not parse or verify, or could not be tried. Nothing
  /// else is set then, but for `programFailed`.
  std::string error;
  /// Set if foldfuzz itself failed on this input.
  std::string internalError;
  /// Either error is a failure of the program under test that tells nothing of
  /// the input.
  bool programFailed = false;
  /// Set if the input is meant to be invalid, or if we can read it but the
  /// program under test cannot.
  std::string skipped;
  /// A pass gave up on the input, with an error.
  bool declined = false;
  /// We cannot parse the input or the output, so they were not compared.
  bool isUncompared = false;
  /// Why the pipeline that a crash reproducer records could not be run.
  std::string ignoredPipeline;
  std::vector<FunctionVerdict> functions;
  /// One per signature.
  std::vector<Finding> findings;
  /// The rules that fired in the first mode that ran, by `Rule::key`.
  std::map<std::string, VerdictCounts> fired;

  /// What `--json` prints of it.
  json::Object asJson(StringRef file, unsigned chunk) const;
  /// Adds the findings of other signatures, and gives each function the weaker
  /// verdict of its two.
  void absorb(const CheckReport &other);
};

} // namespace foldfuzz
