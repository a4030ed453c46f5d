#include "lib/store/Damage.h"

#include "lib/input/Scan.h"

namespace foldfuzz {

bool isWholeProgram(StringRef text) {
  if (text.starts_with("ML\xEFR"))
    return true;
  std::string code;
  scan(text, [&](Piece piece, StringRef part) {
    if (piece != Piece::Comment)
      code += piece == Piece::Code ? part : "\"\"";
  });
  bool hasOp = llvm::any_of(llvm::split(code, '\n'), [](StringRef line) {
    line = line.trim();
    return !line.empty() && !line.starts_with("#") && !line.starts_with("!");
  });
  return hasOp && llvm::count(code, '{') == llvm::count(code, '}') &&
         (text.ends_with("\n") || text.ends_with("}"));
}

static bool isWhole(StringRef name, StringRef text) {
  return name.ends_with(".mlir") ? isWholeProgram(text) : text.ends_with("\n");
}

std::string damageOf(const StoredFinding &stored, const FindingFiles &files) {
  // The files of a report are all written at once.
  bool hasReport = stored.reduced || stored.reruns > 0;
  for (std::string name : {inputFile, reducedFile, reportFile, testFile}) {
    auto file = files.find(name);
    if (file == files.end() && (hasReport || name == inputFile))
      return name + " is missing";
    if (file != files.end() && !isWhole(name, file->second))
      return name + (file->second.empty() ? " is empty" : " is cut short");
  }
  return "";
}

Error mend(Campaign &campaign, StoredFinding &stored, const Warn &warn) {
  const Finding &finding = stored.finding;
  FindingFiles files = TRY(campaign.readFindingFiles(finding.signature));
  std::string damage = damageOf(stored, files);
  if (damage.empty())
    return Error::success();
  std::vector<std::string> samples = TRY(campaign.samples(finding.signature));
  std::vector<std::string> programs{files[inputFile], files[reducedFile]};
  llvm::append_range(programs, samples);
  llvm::append_values(programs, finding.core, finding.before);
  auto whole = llvm::find_if(programs, isWholeProgram);
  warn("'" + campaign.findingPath(finding.signature) + "' is damaged (" +
       damage + "); " +
       (whole == programs.end() ? "no program is left to make it again from"
                                : "its files are made again"));
  if (whole == programs.end())
    return Error::success();
  stored.reduced = stored.plainCanonicalize = false;
  stored.reruns = stored.reproduced = 0;
  stored.command.clear();
  stored.stock.clear();
  return campaign.replaceFinding(stored, {{inputFile, *whole}}, samples);
}

} // namespace foldfuzz
