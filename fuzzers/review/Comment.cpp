#include "fuzzers/review/Comment.h"

#include "lib/report/Quoting.h"

#include "llvm/Support/FormatVariadic.h"

namespace foldfuzz {

/// These keep a comment short, and within what GitHub takes.
constexpr size_t mostFaultsInFull = 5, mostListed = 20, longestBlock = 4000;

static std::string counted(uint64_t count, StringRef thing) {
  return llvm::formatv("{0:N} {1}{2}", count, thing, count == 1 ? "" : "s");
}

static std::string block(StringRef text, StringRef language) {
  if (text.size() <= longestBlock)
    return markdownBlock(text, language);
  return markdownBlock(text.take_front(longestBlock).rsplit('\n').first.str() +
                           "\n...\n",
                       language);
}

size_t Review::numRegressions() const {
  return llvm::count_if(findings, [](const ReviewedFinding &reviewed) {
    return reviewed.finding.isRegression();
  });
}

static uint64_t numJudged(const FocusStats &focus) {
  return focus.fired() - focus.count(Verdict::Unsupported);
}

std::vector<std::string> Review::doubts() const {
  std::vector<std::string> doubts;
  for (const FocusStats &focus : stats.focus)
    if (focus.fired() == 0)
      doubts.push_back(shortCode(focus.name) + " never fired");
    else if (numJudged(focus) * 10 < focus.fired())
      doubts.push_back("the meaning of " + shortCode(focus.name) +
                       " could not be judged");
  if (!wasFocusGiven && changed.names.empty())
    doubts.emplace_back(baseline.empty()
                            ? "no rule fired on the tests"
                            : "no changed rule fired on the tests");
  if (wasInterrupted)
    doubts.emplace_back("the run was interrupted");
  return doubts;
}

static std::string headline(const Review &review) {
  std::vector<std::string> doubts = review.doubts();
  if (doubts.size() > 3) {
    doubts[2] = counted(doubts.size() - 2, "more rule") + " likewise";
    doubts.resize(3);
  }
  std::string doubt = llvm::join(doubts, "; ");
  if (size_t count = review.numRegressions())
    return counted(count, "new fault") + (doubt.empty() ? "" : "; ") + doubt;
  return doubt.empty() ? "no new fault found" : "inconclusive: " + doubt;
}

static void printSetting(raw_ostream &os, const Review &review) {
  const ChangedRules &changed = review.changed;
  if (review.baseline.empty())
    os << "There is no baseline, so every fault counts as new. ";
  else if (review.wasFocusGiven)
    os << "The baseline is " << shortCode(review.baseline) << ". ";
  else
    os << "The baseline, " << shortCode(review.baseline) << ", rewrites "
       << changed.differing << " of the tests' "
       << counted(changed.functions, "function") << " differently. ";
  if (changed.unreadByBaseline)
    os << "It cannot read " << changed.unreadByBaseline << " of them. ";
  if (!changed.errors.empty())
    os << "foldfuzz cannot read " << counted(changed.errors.size(), "part")
       << " of the tests (" << shortCode(changed.errors.front()) << "). ";
  os << llvm::formatv("{0} in {1:f0} s, seed {2}.\n\n",
                      counted(review.stats.programs, "program"),
                      review.stats.seconds, review.seed);
}

/// What the mutators that had a part in firing a rule change, in words.
static std::string whatWasVaried(const FocusStats &focus) {
  constexpr std::pair<StringLiteral, StringLiteral> aspects[] = {
      {"attributes", "change-attribute toggle-attribute change-enum permute"},
      {"flags", "change-flags"},
      {"constants", "change-constant tie-constant constant-operand "
                    "foreign-constant extreme-operands"},
      {"element types",
       "change-element swap-index-and-integer change-float-format"},
      {"ranks", "change-rank reduce-rank"},
      {"containers", "change-container toggle-scalable"},
      {"sizes", "change-shape change-size renumber"},
      {"offsets and strides", "move-size change-entry"},
      {"layouts", "change-layout"},
      {"affine maps", "change-affine"},
      {"masks and optional operands", "mask-op toggle-operand"},
      {"encodings", "change-label"},
      {"operands",
       "rewire-operand repeat-operand swap-operands free-operand define-late"},
      {"casts", "insert-cast"},
      {"second uses", "add-use duplicate-op"},
      {"accesses in between", "add-access move-op"},
      {"enclosing regions", "wrap-in-region"}};
  SmallVector<StringRef> varied;
  for (auto [aspect, mutators] : aspects)
    if (llvm::any_of(llvm::split(mutators, ' '), [&](StringRef mutator) {
          return focus.varied.contains(mutator.str());
        }))
      varied.push_back(aspect);
  return llvm::join(varied, ", ");
}

static void printRules(raw_ostream &os, const Review &review) {
  for (const FocusStats &focus :
       ArrayRef(review.stats.focus).take_front(mostListed)) {
    os << "- " << shortCode(focus.name);
    if (focus.fired() == 0) {
      os << " **never fired**. Add a test that fires it.\n";
      continue;
    }
    os << (review.isBlind
               ? " was in " + counted(focus.fired(), "rewritten program")
               : " fired " + counted(focus.fired(), "time"));
    StringRef separator = ": ";
    for (auto [verdict, count] : llvm::enumerate(focus.verdicts))
      if (count || Verdict(verdict) == Verdict::Proved)
        os << std::exchange(separator, ", ")
           << (count && 100 * count < focus.fired()
                   ? "under 1%"
                   : llvm::formatv("{0:p0}", double(count) / focus.fired())
                         .str())
           << ' '
           << (Verdict(verdict) == Verdict::Unsupported
                   ? "not judged"
                   : nameOf(Verdict(verdict)));
    os << '.';
    if (review.findings.empty() &&
        focus.count(Verdict::Refuted) + focus.count(Verdict::Failed) > 0)
      os << " None of those failures showed again when it was checked alone.";
    if (std::string varied = whatWasVaried(focus); !varied.empty())
      os << " Varied: " << varied << '.';
    os << '\n';
  }
  if (review.stats.focus.size() > mostListed)
    os << "- `stats.json` has "
       << counted(review.stats.focus.size() - mostListed, "more rule") << ".\n";
  os << '\n';
  const Stats::Counts &reasons = review.stats.unjudgedReasons;
  if (!review.doubts().empty() && !reasons.empty())
    os << "The commonest reason that a step was not judged: "
       << shortCode(llvm::max_element(reasons, llvm::less_second())->first)
       << ". `--lower-with` gives meaning to ops without semantics.\n\n";
}

static std::string titleOf(const Finding &finding) {
  return (finding.isDefinite() ? "" : "disputed ") +
         nameOf(finding.kind).str() + " in " + shortCode(finding.rule) +
         (finding.op.empty() ? "" : " on " + shortCode(finding.op));
}

static void printInFull(raw_ostream &os, const ReviewedFinding &reviewed) {
  const Finding &finding = reviewed.finding;
  os << "#### " << titleOf(finding) << "\n\n" << shortCode(finding.message);
  if (finding.baseline == Presence::Unknown)
    os << " The baseline could not be tried on this program.";
  os << "\n\n" << block(reviewed.program, "mlir");
  if (finding.counterexample)
    os << block(describe(*finding.counterexample), "text");
  if (!finding.after.empty())
    os << "<details><summary>After the step</summary>\n\n"
       << block(finding.after, "mlir") << "</details>\n\n";
  os << "Report and lit test: " << shortCode(reviewed.folder) << "\n\n";
}

static void printSection(raw_ostream &os, const Review &review, StringRef title,
                         size_t &numInFull,
                         function_ref<bool(const ReviewedFinding &)> belongs) {
  auto findings = llvm::filter_to_vector<0>(review.findings, belongs);
  if (!findings.empty())
    os << "### " << title << "\n\n";
  size_t numListed = 0;
  for (const ReviewedFinding &reviewed : findings)
    if (reviewed.finding.isRegression() && numInFull < mostFaultsInFull) {
      printInFull(os, reviewed);
      ++numInFull;
    } else if (++numListed <= mostListed) {
      os << "- " << titleOf(reviewed.finding) << ": "
         << shortCode(reviewed.folder) << '\n';
    }
  if (numListed > mostListed)
    os << "- and " << numListed - mostListed << " more\n";
  os << (numListed ? "\n" : "");
}

std::string commentOn(const Review &review) {
  std::string text;
  llvm::raw_string_ostream os(text);
  os << "## foldfuzz review: " << headline(review) << "\n\n";
  printSetting(os, review);
  printRules(os, review);
  auto isOwn = [&](const ReviewedFinding &one) {
    return review.isBlind || isInFocus(review.focuses, one.finding);
  };
  auto isOld = [](const ReviewedFinding &one) {
    return one.finding.baseline == Presence::Present;
  };
  size_t numInFull = 0;
  printSection(
      os, review, "New faults in these rules", numInFull,
      [&](auto &one) { return one.finding.isRegression() && isOwn(one); });
  printSection(
      os, review, "New faults in other rules", numInFull,
      [&](auto &one) { return one.finding.isRegression() && !isOwn(one); });
  printSection(os, review, "New, but disputed", numInFull, [&](auto &one) {
    return !one.finding.isDefinite() && !isOld(one);
  });
  printSection(os, review, "Old faults that the patch leads to", numInFull,
               [&](auto &one) { return isOld(one) && one.isLedTo; });
  if (size_t count = llvm::count_if(review.findings, [&](auto &one) {
        return isOld(one) && !one.isLedTo;
      }))
    os << "Left out, since the baseline has them too: "
       << counted(count, "finding") << ".\n";
  return StringRef(text).rtrim().str() + '\n';
}

} // namespace foldfuzz
