// What the tests of the campaign folder share.
#pragma once

#include "lib/store/Campaign.h"

#include "llvm/Support/FileSystem.h"

#include <gmock/gmock.h>

namespace foldfuzz {

/// The value, or the end of the tests with the error's message.
template <typename T>
T must(Expected<T> value) {
  return llvm::ExitOnError("unexpected error: ")(std::move(value));
}
inline void must(Error error) {
  llvm::ExitOnError("unexpected error: ")(std::move(error));
}

template <typename T>
std::string errorOf(Expected<T> value) {
  return llvm::toString(value.takeError());
}

inline Finding sampleFinding(StringRef rule, StringRef op = "tensor.dim") {
  Finding finding{.kind = Kind::Invalid,
                  .rule = rule.str(),
                  .op = op.str(),
                  .message = "it is wrong"};
  finding.setKey({.op = finding.op, .rule = finding.rule});
  return finding;
}

inline Expected<StoredFinding> addFinding(Campaign &campaign,
                                          const Finding &finding,
                                          double seconds,
                                          const FindingFiles &files) {
  StoredFinding stored{.finding = finding, .firstSeconds = seconds};
  TRY(campaign.saveFinding(stored, files));
  return stored;
}
inline Expected<StoredFinding> addFinding(Campaign &&campaign,
                                          const Finding &finding,
                                          double seconds,
                                          const FindingFiles &files) {
  return addFinding(campaign, finding, seconds, files);
}

inline Stats statsOf(const Totals &totals, Stats rest = {}) {
  rest += totals;
  return rest;
}

/// A test with a folder of its own.
class StoreTest : public testing::Test {
protected:
  void SetUp() override {
    ASSERT_FALSE(llvm::sys::fs::createUniqueDirectory("foldfuzz-store", root));
  }
  void TearDown() override {
    EXPECT_FALSE(llvm::sys::fs::remove_directories(root));
  }

  std::string at(const Twine &name) const { return (root + "/" + name).str(); }
  void put(const Twine &name, StringRef text) const {
    must(writeAtomically(at(name), text));
  }
  std::string get(const Twine &name) const {
    return must(readWholeFile(at(name)));
  }
  std::vector<std::string> list(const Twine &name) const {
    return must(listFolder(at(name)));
  }
  /// The text of every file under a folder, by its path from there.
  FindingFiles snapshot(StringRef name) const {
    FindingFiles files;
    std::error_code failure;
    for (llvm::sys::fs::recursive_directory_iterator entry(at(name), failure),
         end;
         entry != end; entry.increment(failure))
      if (llvm::sys::fs::is_regular_file(entry->path()))
        files[entry->path().substr(at(name).size())] =
            must(readWholeFile(entry->path()));
    return files;
  }
  Expected<Campaign> tryOpen(StringRef name, Access access = Access::Create) {
    return Campaign::open(at(name), access, [this](const Twine &message) {
      warnings.push_back(message.str());
    });
  }
  Campaign open(StringRef name, Access access = Access::Create) {
    return must(tryOpen(name, access));
  }

  SmallString<128> root;
  std::vector<std::string> warnings;
};

} // namespace foldfuzz
