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
};

llvm::json::Value toJSON(const FunctionVerdict &function);
bool fromJSON(const llvm::json::Value &value, FunctionVerdict &function,
              llvm::json::Path path);

/// How many steps had each verdict, indexed by Verdict.
using VerdictCounts = std::array<uint64_t, numVerdicts>;

struct CheckReport {
  /// Set if the input does not parse or verify. Nothing else is set then.
  std::string error;
  /// Set if foldfuzz itself failed on this input.
  std::string internalError;
  /// Set if we can read the input, but the program under test cannot.
  std::string skipped;
  /// A pass gave up on the input, with an error.
  bool declined = false;
  /// Why the pipeline that a crash reproducer records could not be run.
  std::string ignoredPipeline;
  std::vector<FunctionVerdict> functions;
  /// One per signature.
  std::vector<Finding> findings;
  /// The rules that fired in the first mode that ran, by `Rule::key`.
  std::map<std::string, VerdictCounts> fired;

  /// Adds the findings of other signatures, and gives each function the weaker
  /// verdict of its two.
  void absorb(const CheckReport &other);
};

/// For an executor to send. It leaves out what only its parent sets.
llvm::json::Value toJSON(const CheckReport &report);
bool fromJSON(const llvm::json::Value &value, CheckReport &report,
              llvm::json::Path path);

/// The error for an input on which MLIR's parser or verifier died, and `how`.
std::string unreadable(const Source &source, StringRef how);

/// What a quick look at one program under a pipeline tells.
struct Screening {
  Verdict verdict = Verdict::Unchanged;
  uint64_t ops = 0;
  /// The compiler cannot read it; a pass declined it; a pass died on it.
  bool skipped = false;
  bool declined = false;
  bool died = false;
  /// If it is suspect: a number that suspects of one fault tend to share, and
  /// the smallest part of it that fails alike.
  uint64_t key = 0;
  std::string lead;
  /// Otherwise `lead` is the whole program, and `key` tells only the kind.
  bool isCut = false;
};

} // namespace foldfuzz
