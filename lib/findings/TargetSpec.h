// Which target rewrote a program, and how, as a finding records it.
#pragma once

#include "lib/support/Json.h"
#include "lib/support/Version.h"

namespace foldfuzz {

/// Of the modes that show one fault, the first here is reported. The stepwise
/// ones come first.
enum class Mode : uint8_t {
  /// As `-canonicalize` does it.
  Canonicalize,
  /// As `-canonicalize=top-down=false` does it.
  BottomUp,
  /// No patterns.
  FoldsAlone,
  /// One pattern, with folding on.
  OnePattern,
  /// Whole passes, of our MLIR or of another program.
  Pipeline,
  /// The user gives both sides.
  Pair,
  /// What each op says about itself, through its interfaces and traits.
  Claims,
};

template <>
inline constexpr StringLiteral namesOf<Mode>[] = {
    "canonicalize", "bottom-up", "folds-alone", "one-pattern",
    "pipeline",     "pair",      "claims"};

struct TargetSpec {
  Mode mode = Mode::Canonicalize;
  /// For Mode::OnePattern: the rule's name, as a finding gives it.
  std::string pattern;
  /// For Mode::OnePattern: the op that the pattern is rooted at, if it has one.
  std::string patternOp;
  /// For Mode::OnePattern: MLIR's own name for the pattern, which
  /// `-canonicalize=enable-patterns=` takes. Empty for an unnamed pattern.
  std::string patternDebugName;
  bool allowUnregistered = false;
  /// For Mode::Pipeline: its text.
  std::string pipeline;
  /// The name and the MLIR version of the program under test, if that is not
  /// foldfuzz. A stored name is never run.
  std::string opt;
  std::string optVersion;

  /// Whether each fold and pattern is a rewrite of its own, and can be blamed.
  bool isStepwise() const { return mode <= Mode::OnePattern; }
  /// Whether those steps are another program's, which only an agent shows.
  bool needsAgent() const { return isStepwise() && !opt.empty(); }
  /// The version of the MLIR that was under test.
  std::string testedVersion() const {
    return opt.empty() ? mlirVersion() : optVersion;
  }
  /// The same program, run in another way.
  TargetSpec inMode(Mode other) const {
    return {.mode = other,
            .allowUnregistered = allowUnregistered,
            .opt = opt,
            .optVersion = optVersion};
  }
  /// The same program, with one pattern.
  TargetSpec withOnly(StringRef name, StringRef op, StringRef debugName) const {
    TargetSpec spec = inMode(Mode::OnePattern);
    std::tie(spec.pattern, spec.patternOp, spec.patternDebugName) =
        std::tie(name, op, debugName);
    return spec;
  }
  /// The ways to run the same target that make a better report, best first.
  std::vector<TargetSpec> plainerVariants() const {
    std::vector<TargetSpec> variants;
    for (Mode plainer : {Mode::Canonicalize, Mode::BottomUp})
      if (isStepwise() && plainer < mode)
        variants.push_back(inMode(plainer));
    return variants;
  }

  void mapFields(auto &fields) {
    fields.required("mode", mode);
    fields.optional("allow_unregistered", allowUnregistered);
    bool hasPattern = mode == Mode::OnePattern;
    fields.optional("pattern", pattern, hasPattern);
    fields.optional("pattern_op", patternOp, hasPattern);
    fields.optional("pattern_debug_name", patternDebugName, hasPattern);
    fields.optional("pipeline", pipeline, mode == Mode::Pipeline);
    fields.optional("opt", opt, !opt.empty());
    fields.optional("opt_version", optVersion, !opt.empty());
  }
};

} // namespace foldfuzz
