// No reader of shared memory sees half a write, even if the writer dies in it.
#include "fuzzers/campaign/SharedState.h"

#include "llvm/Support/xxhash.h"

#include <csignal>
#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace foldfuzz {
namespace {

pid_t inChild(function_ref<bool()> succeeds) {
  pid_t child = fork();
  if (child != 0)
    return child;
  rlimit noCore{0, 0};
  setrlimit(RLIMIT_CORE, &noCore);
  _exit(succeeds() ? 0 : 1);
}

int statusOf(pid_t child) {
  int status = -1;
  waitpid(child, &status, WUNTRACED);
  return status;
}

/// Runs `succeeds` in many processes at once, each with its number.
void expectOfMany(unsigned count, function_ref<bool(unsigned)> succeeds) {
  std::vector<pid_t> children(count);
  for (unsigned i = 0; i < count; ++i)
    children[i] = inChild([&] { return succeeds(i); });
  for (pid_t child : children)
    EXPECT_EQ(statusOf(child), 0);
}

/// Its writer is stopped between its two halves if they are `fatal`.
struct Pair {
  static constexpr uint64_t fatal = 1000000007;
  static inline bool isWriter = false;

  Pair() = default;
  explicit Pair(uint64_t both) : first(both), second(both) {}
  Pair(const Pair &other) : first(other.first), second(other.second) {}
  Pair &operator=(const Pair &other) { // NOLINT(*-self-assignment)
    first = other.first;
    if (isWriter && other.first == fatal)
      raise(SIGSTOP);
    second = other.second;
    return *this;
  }

  volatile uint64_t first, second;
};

using Ring = BroadcastRing<Pair, 4>;

std::vector<uint64_t> readAll(const Ring &ring, uint64_t &cursor) {
  std::vector<uint64_t> values;
  while (std::optional<Pair> pair = ring.read(cursor)) {
    uint64_t first = pair->first, second = pair->second;
    EXPECT_EQ(first, second);
    values.push_back(first);
  }
  return values;
}

/// A writer that has written 1 to `count`, and is halfway through one more.
pid_t stopInWrite(Ring &ring, uint64_t count) {
  pid_t writer = inChild([&] {
    Pair::isWriter = true;
    for (uint64_t value = 1; value <= count; ++value)
      ring.write(Pair(value));
    ring.write(Pair(Pair::fatal));
    return true;
  });
  EXPECT_TRUE(WIFSTOPPED(statusOf(writer)));
  return writer;
}

TEST(BroadcastRing, AValueShowsOnlyOnceItIsWhole) {
  Shared<Ring> ring;
  pid_t writer = stopInWrite(*ring, 2);
  uint64_t cursor = 0;
  EXPECT_THAT(readAll(*ring, cursor), testing::ElementsAre(1, 2));
  kill(writer, SIGCONT);
  EXPECT_EQ(statusOf(writer), 0);
  EXPECT_THAT(readAll(*ring, cursor), testing::ElementsAre(Pair::fatal));
}

TEST(BroadcastRing, ASlotThatAKilledWriterHalfReplacedIsSkipped) {
  Shared<Ring> ring;
  pid_t writer = stopInWrite(*ring, 6);
  kill(writer, SIGKILL);
  statusOf(writer);
  uint64_t cursor = 0;
  EXPECT_THAT(readAll(*ring, cursor), testing::ElementsAre(4, 5, 6));
}

TEST(BroadcastRing, ManyReadersGetWholeValuesInOrder) {
  constexpr uint64_t count = 2000000;
  Shared<Ring> ring;
  expectOfMany(9, [&](unsigned number) {
    if (number == 8)
      for (uint64_t value = 1; value <= count; ++value)
        ring->write(Pair(value));
    for (uint64_t cursor = 0; cursor < count; sched_yield())
      while (std::optional<Pair> pair = ring->read(cursor))
        if (pair->first != cursor || pair->second != cursor)
          return false;
    return true;
  });
}

/// Has a child die in `write`, on the second half of the text that it is given.
void dieInWrite(function_ref<void(StringRef)> write) {
  int status = statusOf(inChild([&] {
    size_t page = getpagesize();
    auto *pages =
        static_cast<char *>(mmap(nullptr, 2 * page, PROT_READ | PROT_WRITE,
                                 MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
    mprotect(pages + page, page, PROT_NONE);
    write(StringRef(pages + page - 20, 40));
    return true;
  }));
  EXPECT_TRUE(WIFSIGNALED(status));
}

TEST(FixedString, AWriterThatDiesLeavesItEmpty) {
  Shared<FixedString<64>> text;
  text->assign("what was there before");
  dieInWrite([&](StringRef half) { text->assign(half); });
  EXPECT_EQ(text->str(), "");
}

TEST(Counters, AnEntryWithHalfANameIsNotReported) {
  Shared<Counters> counters;
  counters->rules[2].key.assign("whole");
  counters->rules[2].fired = counters->rules[4].fired = 1;
  counters->yields[4].yield.uses = 1;
  dieInWrite([&](StringRef half) { counters->rules[4].key.assign(half); });
  dieInWrite([&](StringRef half) { counters->yields[4].name.assign(half); });
  Stats stats;
  counters->addTo(stats);
  EXPECT_THAT(stats.ruleCounts, testing::ElementsAre(testing::Key("whole")));
  EXPECT_THAT(stats.yields, testing::IsEmpty());
}

TEST(SharedState, RefutedSlicesDoNotHoldBackARefutedFunction) {
  Shared<SharedState> state;
  Candidate whole{Kind::Miscompile, "", {cause::wrong}}, sliced = whole;
  sliced.slice = "func.func @step() { return }";
  for (unsigned i = 0; i < 20; ++i)
    state->candidates[candidateKey(sliced, 0)].hit();
  EXPECT_FALSE(state->candidates[candidateKey(sliced, 0)].hit());
  EXPECT_TRUE(state->candidates[candidateKey(whole, 0)].hit());
  sliced.showsInFunction = true;
  EXPECT_TRUE(state->candidates[candidateKey(sliced, 0)].hit());
}

TEST(SharedState, ManyWorkersLoseNoHitAndMixNoSignatures) {
  constexpr unsigned workers = 16, keys = 1000;
  Shared<SharedState> state;
  expectOfMany(workers, [&](unsigned worker) {
    for (uint64_t key = 0; key < keys; ++key) {
      state->candidates[2 * key].hit();
      state->candidates[2 * key].confirmAs(
          {.signature = std::to_string(worker)},
          /*wasSlow=*/false);
      state->see(numRuleFeatures + key);
    }
    return true;
  });
  std::set<uint64_t> signatures;
  for (unsigned worker = 0; worker < workers; ++worker)
    signatures.insert(llvm::xxh3_64bits(std::to_string(worker)));
  unsigned entries = 0;
  state->candidates.forEach([&](const CandidateRecord &entry) {
    ++entries;
    EXPECT_EQ(entry.hits, workers);
    EXPECT_TRUE(signatures.contains(entry.signatureHash));
  });
  EXPECT_EQ(entries, keys);
  EXPECT_EQ(state->edges, keys);
}

TEST(VerdictCache, ManyWritersOfOneSlotNeverGiveAnotherShapesVerdict) {
  Shared<VerdictCache> cache;
  expectOfMany(8, [&](unsigned number) {
    uint64_t shape = uint64_t(number + 1) << 32;
    for (unsigned i = 0; i < 200000; ++i) {
      cache->store(shape, {Verdict(number)});
      if (auto entry = cache->find(shape);
          entry && entry->verdict != Verdict(number))
        return false;
    }
    return true;
  });
}

} // namespace
} // namespace foldfuzz
