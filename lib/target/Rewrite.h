// One change to a program: what targets yield, and what oracles judge.
#pragma once

#include "lib/findings/Candidate.h"
#include "lib/findings/Verdict.h"
#include "lib/tracing/Tracer.h"

#include "mlir/Interfaces/FunctionInterfaces.h"

namespace foldfuzz {

/// What a rewrite may do that would be a fault in another.
struct Permissions {
  /// It sees every caller of a private function.
  bool relyOnCallers = false;
  /// It may remove or rename any function.
  bool removeFunctions = false;
  /// It knows what the functions without a body that it adds compute.
  bool callLibraries = false;
  /// It may know what the ops do that are unregistered here.
  bool knowOtherOps = false;
  /// It makes the caller own each returned buffer, and so may return a copy.
  bool changeOwnership = false;
  /// It must make the encoding of a tensor the memory space of its buffer.
  bool turnEncodingsIntoSpaces = false;
};

/// It has one of three extents: a local `step`; one function, rewritten whole;
/// or else the module. A pass yields its module, and then each function that it
/// changed.
struct Rewrite {
  /// Who is to blame.
  const Rule &rule;
  /// The program on each side. After a step it may be invalid.
  ModuleOp before;
  ModuleOp after;
  const Step *step = nullptr;
  FunctionOpInterface oldFunction;
  FunctionOpInterface newFunction;
  Permissions may;
  /// The two sides as a finding shows them. Those of a step are printed.
  StringRef beforeText;
  StringRef afterText;

  bool isOfModule() const { return !step && !oldFunction; }
};

/// The note of a function that `Permissions::relyOnCallers` excuses.
constexpr StringLiteral onlyThroughCallers =
    "it is private, so only its callers are judged";

struct OracleResult {
  std::optional<Candidate> candidate;
  /// From the refinement oracle; or Failed, if the IR is unfit to go on with.
  Verdict verdict = Verdict::Unchanged;
  std::string note;
};

} // namespace foldfuzz
