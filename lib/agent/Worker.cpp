// Has the program's own MLIR do what is requested, and logs what that tells its
// listeners. RemoteOptimizer.cpp writes the requests, and replays the log.
#include "lib/agent/Worker.h"

#include "lib/agent/Greeting.h"
#include "lib/agent/Mirror.h"
#include "lib/support/IR.h"

#include "llvm/Support/SaveAndRestore.h"

namespace foldfuzz::agent {

using Running = Reply::Running;

/// Each look at the IR is linear in it, so a pass is followed only so far.
constexpr int64_t mostNodesCompared = 10'000'000;

namespace {

/// What outlasts a request.
struct Worker {
  Worker(Channel &channel, MLIRContext &context, LocalOptimizer &optimizer)
      : interner(context, Side::Agent), optimizer(optimizer),
        reply(channel, interner, optimizer) {}

  Interner::Ref refOf(const Rule &rule) {
    auto [entry, isNew] = rules.try_emplace(&rule);
    if (isNew)
      entry->second = refOf(encodeRule(rule));
    return entry->second;
  }
  Interner::Ref refOf(StringRef text) {
    return interner.refOf(StringAttr::get(&interner.context, text));
  }

  /// Returns whether anything has changed.
  bool tellChange(Mirror &mirror) {
    reply.resume(Running::Agent);
    std::string change = mirror.takeChange();
    if (!change.empty())
      reply.add(Event::Change, change);
    return !change.empty();
  }

  Interner interner;
  LocalOptimizer &optimizer;
  Reply reply;
  DenseMap<const Rule *, Interner::Ref> rules;
};

class DriverLog : public DriverListener {
public:
  DriverLog(Worker &worker, Mirror &mirror, unsigned maxSteps)
      : worker(worker), reply(worker.reply), mirror(mirror),
        stepsLeft(maxSteps) {}

private:
  bool tellChange() {
    hasNotices = false;
    return worker.tellChange(mirror);
  }

  void onScan(function_ref<void()> scan) override {
    tellChange();
    reply.add(Event::Scan);
    reply.enter(Running::OtherMlir);
    scan();
    tellChange();
    reply.add(Event::Result);
    reply.enter(Running::OtherMlir);
  }

  Attempt onAttempt(const Rule &rule, Operation *op, bool isEnabled) override {
    if (hasNotices || !mirror.idOf(op))
      tellChange();
    root = op;
    reply.add(Event::Attempt, worker.refOf(rule), mirror.idOf(op), isEnabled);
    reply.enter(isEnabled ? Running::Rule : Running::OtherMlir);
    return Attempt::Run;
  }

  bool onResult(LogicalResult result, ArrayRef<Type> foldedTypes) override {
    reply.enter(Running::Agent);
    if (succeeded(result) || hasNotices || !mirror.isUpToDate(root))
      stepsLeft -= tellChange() || succeeded(result);
    Writer types;
    for (Type type : foldedTypes)
      types.add(worker.interner.refOf(type));
    reply.add(Event::Result, succeeded(result), types.bytes);
    reply.enter(Running::OtherMlir);
    return stepsLeft > 0;
  }

  /// Only its first words are of use, and the rest may be costly to print.
  void notifyMatchFailure(Location place,
                          function_ref<void(Diagnostic &)> reason) override {
    Diagnostic said(place, DiagnosticSeverity::Remark);
    reason(said);
    auto parts = said.getArguments();
    bool hasWords = !parts.empty() &&
                    parts[0].getKind() ==
                        DiagnosticArgument::DiagnosticArgumentKind::String;
    reply.add(Event::MatchFailure,
              hasWords ? parts[0].getAsString().take_front(32) : "");
  }
  void notifyOperationInserted(Operation *, OpBuilder::InsertPoint) override {
    hasNotices = true;
  }
  void notifyOperationModified(Operation *) override { hasNotices = true; }
  void notifyOperationErased(Operation *op) override {
    hasNotices = true;
    mirror.forget(op);
  }
  void notifyBlockInserted(Block *, Region *, Region::iterator) override {
    hasNotices = true;
  }
  void notifyBlockErased(Block *) override { hasNotices = true; }

  Worker &worker;
  Reply &reply;
  Mirror &mirror;
  unsigned stepsLeft;
  Operation *root = nullptr;
  bool hasNotices = false;
};

class PassLog : public PassListener {
public:
  /// Unless it `follows`, it only lets the rules be skipped.
  PassLog(Worker &worker, Mirror &mirror, bool follows)
      : worker(worker), reply(worker.reply), mirror(mirror),
        nodesLeft(follows ? mostNodesCompared : 0) {}

private:
  void tellChange() {
    worker.tellChange(mirror);
    nodesLeft -= int64_t(mirror.size());
  }

  /// Logs the start of something that works on `op`, if that can be named.
  bool begin(Event event, uint64_t what, Operation *op) {
    if (nodesLeft <= 0)
      return false;
    tellChange();
    reply.resume(running);
    if (op && !mirror.idOf(op))
      return false;
    reply.add(event, what, mirror.idOf(op));
    return true;
  }

  void perform(Running inside, function_ref<void()> work) {
    llvm::SaveAndRestore outer(running, inside);
    reply.enter(running);
    work();
    tellChange();
  }

  void end(bool hasSucceeded = true, bool hasResults = false) {
    reply.add(Event::Result, hasSucceeded, hasResults);
    reply.enter(running);
  }

  LogicalResult onFold(const Rule &rule, Operation *op,
                       const SmallVectorImpl<OpFoldResult> &results,
                       function_ref<LogicalResult()> fold) override {
    if (!begin(Event::Fold, worker.refOf(rule), op))
      return fold();
    LogicalResult result = failure();
    perform(Running::Rule, [&] { result = fold(); });
    end(succeeded(result), !results.empty());
    return result;
  }

  void onPattern(const Rule &rule, Operation *op,
                 function_ref<void()> apply) override {
    if (!begin(Event::Pattern, worker.refOf(rule), op))
      return apply();
    perform(Running::Rule, apply);
    end();
  }

  void onStretch(Stretch stretch, function_ref<void()> work) override {
    if (!begin(Event::Stretch, uint64_t(stretch), nullptr))
      return work();
    perform(running, work);
    end();
  }

  Worker &worker;
  Reply &reply;
  Mirror &mirror;
  int64_t nodesLeft;
  Running running = Running::Pass;
};

/// One request.
class Session {
public:
  Session(Worker &worker, Reader in)
      : worker(worker), reply(worker.reply), optimizer(worker.optimizer),
        in(in) {}

  void run() {
    auto request = in.number<Request>();
    reply.start({in.number(), in.number(), in.number(), in.number()});
    worker.interner.context.allowUnregisteredDialects(in.number<bool>());
    Expected<bool> answer = request == Request::Locate  ? locate()
                            : request == Request::Parse ? parse()
                                                        : act(request);
    if (answer)
      reply.add(Event::Done, *answer);
    else
      llvm::handleAllErrors(
          answer.takeError(),
          [&](const ParseError &error) {
            reply.add(Event::Failed, error.diagnostic, error.line,
                      error.column);
          },
          [&](const llvm::ErrorInfoBase &error) {
            reply.add(Event::Failed, error.message(), 0, 0);
          });
    reply.enter(Running::Agent);
    module = nullptr;
  }

private:
  Expected<bool> locate() {
    RuleAddress address = addressOf(readCode(in));
    Writer out;
    for (const CodeAddress &part :
         {address.table, address.function, address.op})
      out.add(part.object, part.offset);
    reply.add(Event::Text, out.add(address.type).bytes);
    return true;
  }

  Expected<bool> parse() {
    StringRef text = in.text();
    reply.enter(Running::OtherMlir);
    module = TRY(optimizer.parse(text, "input", /*firstLine=*/1));
    Mirror mirror(worker.interner, *module);
    return worker.tellChange(mirror);
  }

  Expected<bool> act(Request request) {
    Mirror mirror(worker.interner);
    worker.interner.unread.clear();
    mirror.apply(in.text());
    module = mirror.module();
    if (!worker.interner.unread.empty())
      return makeError("cannot read " + worker.interner.unread.substr(0, 200));
    Operation *verified = mirror.op(in.number());
    reply.enter(Running::OtherMlir);
    if (auto error =
            verified ? optimizer.verifierError(verified) : std::nullopt)
      return makeError(*error);
    worker.tellChange(mirror);
    if (request == Request::Canonicalize)
      return canonicalize(mirror);
    if (request == Request::RunPasses)
      return runPasses(mirror);
    reply.enter(Running::OtherMlir);
    if (request == Request::Print)
      reply.add(Event::Text, optimizer.print(*module));
    if (auto error =
            in.number<bool>() ? optimizer.reparseError(*module) : std::nullopt)
      return makeError(*error);
    return true;
  }

  Expected<bool> canonicalize(Mirror &mirror) {
    DriverOptions options{in.number<bool>(), in.number<unsigned>(),
                          in.number<unsigned>(), in.number<bool>()};
    bool isLimited = in.number<bool>();
    StringRef name = in.text(), root = in.text();
    if (isLimited)
      options.onlyPattern.emplace(name, root);
    for (size_t count = in.count(); count; --count)
      options.skipped.push_back(mirror.op(in.number()));
    Operation *onlyOp = mirror.op(in.number());
    DriverLog log(worker, mirror, options.maxSteps);
    reply.enter(Running::OtherMlir);
    if (onlyOp)
      optimizer.driver.runOnce(*module, onlyOp, in.text(), options, log);
    bool converged = !onlyOp && optimizer.driver.run(*module, options, log);
    worker.tellChange(mirror);
    return converged;
  }

  Expected<bool> runPasses(Mirror &mirror) {
    // Every dialect is loaded, so passes that ran before miss no pattern.
    PassOptions options{in.text(), in.text(), /*mayReuse=*/true};
    bool follows = in.number<bool>();
    PassLog log(worker, mirror, follows);
    if (follows || !options.skippedRules.empty())
      optimizer.tell(&log);
    reply.enter(Running::Pass);
    Error error = optimizer.runPasses(*module, options);
    optimizer.tell(nullptr);
    TRY(std::move(error));
    return worker.tellChange(mirror);
  }

  Worker &worker;
  Reply &reply;
  LocalOptimizer &optimizer;
  Reader in;
  OwningOpRef<ModuleOp> module;
};

} // namespace

void serve(Channel &channel, MLIRContext &context, LocalOptimizer &optimizer) {
  Worker worker(channel, context, optimizer);
  while (std::optional<Channel::Message> request = channel.receive()) {
    Reader in(request->text);
    worker.interner.define(in.text());
    Session(worker, in).run();
    if (!worker.reply.send())
      return;
  }
}

} // namespace foldfuzz::agent
