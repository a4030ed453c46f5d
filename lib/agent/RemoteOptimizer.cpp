// Worker.cpp reads these requests, and writes the logs.
#include "lib/agent/RemoteOptimizer.h"

#include "lib/agent/Mirror.h"
#include "lib/support/IR.h"

namespace foldfuzz::agent {

constexpr unsigned megabytesOutsideExecutor = 1024;

/// One request, and the reading of its log.
class RemoteOptimizer::Exchange {
public:
  /// The request brings `module`, if there is one, and has `verified` verified.
  Exchange(RemoteOptimizer &owner, ModuleOp module, Operation *verified)
      : owner(owner), connection(connect(owner)),
        mirror(connection->interner, module) {
    if (module) {
      std::string whole = mirror.takeChange();
      request.add(whole, mirror.idOf(verified));
    }
  }

  void send(Request kind) {
    auto [limits, megabytes] =
        owner.seconds ? std::pair(TimeLimits{*owner.seconds, 0, *owner.seconds,
                                             *owner.seconds},
                                  megabytesOutsideExecutor)
                      : Executor::currentLimits();
    answer = connection->call(kind, request.bytes, limits, megabytes);
    in = Reader(answer.events);
  }

  /// The next event but a change, which is made. After the last it is Failed.
  Event next() {
    while (!in.empty()) {
      auto event = in.number<Event>();
      if (event != Event::Change)
        return event;
      if (StringRef change = in.text(); takesChanges)
        mirror.apply(change, listener);
    }
    foldfuzz::Death death = answer.death.value_or(foldfuzz::Death{
        .phase = Phase::Oracle, .lastWords = "the agent's log is garbled"});
    if (!owner.seconds)
      Executor::relay(death);
    answer.events = Writer().add(death.describeFully(), 0, 0).bytes;
    in = Reader(answer.events);
    return Event::Failed;
  }

  /// What the request came to, if `last` is its last event.
  Expected<bool> outcome(Event last) {
    if (last == Event::Done)
      return in.number<bool>();
    return makeError(last == Event::Failed ? in.text() : "");
  }

  const Rule &nextRule() {
    return owner.ruleOf(connection->interner.string(in.number()));
  }

  RemoteOptimizer &owner;
  /// Its refs must outlive the worker.
  std::shared_ptr<Connection> connection;
  Mirror mirror;
  Writer request;
  Reader in;
  bool takesChanges = true;
  RewriterBase::Listener *listener = nullptr;

private:
  static std::shared_ptr<Connection> connect(RemoteOptimizer &owner) {
    if (!owner.connection || !owner.connection->isUsable())
      owner.connection =
          std::make_shared<Connection>(*owner.agent, owner.context);
    return owner.connection;
  }

  Connection::Answer answer;
};

class RemoteOptimizer::DriverReplay : Exchange {
public:
  /// Given `onlyOp`, just the rule with the key `onlyRule` runs, just on that.
  DriverReplay(RemoteOptimizer &owner, ModuleOp module,
               const DriverOptions &options, DriverListener &driver,
               Operation *onlyOp = nullptr, StringRef onlyRule = "")
      : Exchange(owner, module, onlyOp ? nullptr : module.getOperation()),
        options(options), driver(driver), isOnce(onlyOp) {
    listener = &driver;
    auto only = options.onlyPattern.value_or(std::pair("", ""));
    request.add(options.topDown, options.maxIterations, options.maxSteps,
                options.poisonsStack, options.onlyPattern.has_value(),
                only.first, only.second, options.skipped.size());
    for (Operation *op : options.skipped)
      request.add(mirror.idOf(op));
    request.add(mirror.idOf(onlyOp), onlyRule);
  }

  Expected<bool> run() {
    send(Request::Canonicalize);
    Event last = replay();
    return isStopped ? false : outcome(last);
  }

private:
  /// Returns the event that ends a scan, or the whole.
  Event replay() {
    while (!isStopped) {
      Event event = next();
      if (event == Event::Scan)
        driver.onScan([&] { replay(); });
      else if (event == Event::Attempt)
        attempt();
      else if (event == Event::MatchFailure)
        in.text();
      else
        return event;
    }
    return Event::Failed;
  }

  void attempt() {
    const Rule &rule = nextRule();
    Operation *op = mirror.op(in.number());
    bool isEnabled = in.number<bool>();
    Attempt attempt = !op      ? Attempt::Stop
                      : isOnce ? Attempt::Run
                               : driver.onAttempt(rule, op, isEnabled);
    isStopped = attempt != Attempt::Run;
    if (attempt == Attempt::RunEdited)
      llvm::consumeError(
          DriverReplay(owner, mirror.module(), options, driver, op, rule.key)
              .run()
              .takeError());
    if (isStopped || !isEnabled)
      return;
    Event event = next();
    for (; event == Event::MatchFailure; event = next())
      driver.notifyMatchFailure(
          mirror.module().getLoc(),
          [words = in.text()](Diagnostic &reason) { reason << words; });
    isStopped = event != Event::Result;
    if (isStopped)
      return;
    LogicalResult result = success(in.number<bool>());
    SmallVector<Type, 2> types;
    for (Reader refs(in.text()); !refs.empty();)
      types.push_back(connection->interner.type(refs.number()));
    isStopped = !driver.onResult(result, types);
  }

  const DriverOptions &options;
  DriverListener &driver;
  bool isOnce, isStopped = false;
};

class RemoteOptimizer::PassReplay : Exchange {
public:
  PassReplay(RemoteOptimizer &owner, ModuleOp module,
             const PassOptions &options)
      : Exchange(owner, module, module), passes(owner.passListener) {
    request.add(options.pipeline, options.skippedRules, passes != nullptr);
  }

  Error run() {
    send(Request::RunPasses);
    Event last = replay();
    return isStopped ? Error::success() : outcome(last).takeError();
  }

private:
  /// Returns the event that ends what is under way.
  Event replay() {
    while (!isStopped) {
      Event event = next();
      if (!llvm::is_contained({Event::Fold, Event::Pattern, Event::Stretch},
                              event))
        return event;
      isStopped |= !tell(event);
    }
    return Event::Failed;
  }

  /// Returns whether the listener had it done.
  bool tell(Event event) {
    bool isDone = false;
    SmallVector<OpFoldResult, 1> results;
    auto perform = [&] {
      isDone = replay() == Event::Result;
      LogicalResult result = success(in.number<bool>());
      results.resize(in.number<bool>());
      return result;
    };
    if (event == Event::Stretch) {
      auto stretch = in.number<PassListener::Stretch>();
      in.number();
      passes->onStretch(stretch, [&] { (void)perform(); });
      return isDone;
    }
    const Rule &rule = nextRule();
    if (Operation *op = mirror.op(in.number()); op && event == Event::Fold)
      (void)passes->onFold(rule, op, results, perform);
    else if (op)
      passes->onPattern(rule, op, [&] { (void)perform(); });
    return isDone;
  }

  PassListener *passes;
  bool isStopped = false;
};

RemoteOptimizer::RemoteOptimizer(MLIRContext &context,
                                 std::shared_ptr<const Agent> agent,
                                 std::optional<double> seconds)
    : context(context), agent(std::move(agent)), seconds(seconds) {
  for (StringRef pattern : this->agent->greeting.patterns)
    everyPattern.push_back(&ruleOf(StringAttr::get(&context, pattern)));
}

const Rule &RemoteOptimizer::ruleOf(StringAttr encoded) {
  std::unique_ptr<Rule> &rule = rules[encoded];
  if (!rule)
    rule = std::make_unique<Rule>(decodeRule(encoded, context));
  return *rule;
}

std::vector<const Rule *> RemoteOptimizer::patterns() {
  std::vector<const Rule *> loaded = everyPattern;
  llvm::erase_if(loaded, [&](const Rule *rule) {
    return !context.getLoadedDialect(rule->dialect);
  });
  return loaded;
}

Expected<OwningOpRef<ModuleOp>>
RemoteOptimizer::parse(StringRef text, StringRef name, unsigned firstLine) {
  Exchange exchange(*this, nullptr, nullptr);
  exchange.request.add(text);
  exchange.send(Request::Parse);
  if (exchange.next() == Event::Done && exchange.mirror.module())
    return OwningOpRef<ModuleOp>(exchange.mirror.module());
  if (OwningOpRef<ModuleOp> ours = tryParse(context, text))
    return ours;
  ParseError error;
  error.name = name;
  error.diagnostic = exchange.in.text();
  error.line = exchange.in.number();
  error.column = exchange.in.number();
  error.line += error.line ? firstLine - 1 : 0;
  return llvm::make_error<ParseError>(error);
}

std::optional<std::string> RemoteOptimizer::errorIn(Operation *op,
                                                    bool reparses) {
  Operation *root = op;
  while (root->getParentOp())
    root = root->getParentOp();
  if (!isa<ModuleOp>(root))
    return foldfuzz::verifierError(op);
  Exchange exchange(*this, cast<ModuleOp>(root), op);
  exchange.takesChanges = false;
  exchange.request.add(reparses);
  exchange.send(Request::Verify);
  if (Error error = exchange.outcome(exchange.next()).takeError())
    return llvm::toString(std::move(error));
  return std::nullopt;
}

std::optional<std::string> RemoteOptimizer::verifierError(Operation *op) {
  return errorIn(op, /*reparses=*/false);
}

std::optional<std::string> RemoteOptimizer::reparseError(ModuleOp module) {
  return errorIn(module, /*reparses=*/true);
}

std::string RemoteOptimizer::print(ModuleOp module) {
  auto check = [](Operation *op) {
    return WalkResult(failure(hasStandIn(op)));
  };
  if (module->walk(check).wasInterrupted()) {
    Exchange exchange(*this, module, nullptr);
    exchange.takesChanges = false;
    exchange.send(Request::Print);
    if (exchange.next() == Event::Text)
      return exchange.in.text().str();
  }
  return printAnyIR(module);
}

RuleAddress RemoteOptimizer::addressOf(const RuleCode &code) {
  Exchange exchange(*this, nullptr, nullptr);
  writeCode(exchange.request, code);
  exchange.send(Request::Locate);
  Reader in(exchange.next() == Event::Text ? exchange.in.text() : "");
  RuleAddress address;
  for (CodeAddress *part : {&address.table, &address.function, &address.op})
    *part = {in.text().str(), in.number()};
  address.type = in.text();
  return address;
}

Error RemoteOptimizer::admit(ModuleOp module) {
  Exchange exchange(*this, module, module);
  exchange.request.add(/*reparses=*/false);
  exchange.send(Request::Verify);
  return exchange.outcome(exchange.next()).takeError();
}

std::string RemoteOptimizer::whyUnreadable(Operation *op) {
  std::string why;
  op->walk([&](Operation *inner) {
    if (inner->getDiscardableAttr(unknownPropertyMark) || hasStandIn(inner))
      why = ("the type or an attribute of " + inner->getName().getStringRef() +
             " is new to it")
                .str();
  });
  if (why.empty())
    why = foldfuzz::verifierError(op).value_or("");
  return why.empty() ? "" : "foldfuzz's own MLIR reads it otherwise: " + why;
}

Expected<bool> RemoteOptimizer::canonicalize(ModuleOp module,
                                             const DriverOptions &options,
                                             DriverListener &listener) {
  return DriverReplay(*this, module, options, listener).run();
}

Error RemoteOptimizer::runPasses(ModuleOp module, const PassOptions &options) {
  return PassReplay(*this, module, options).run();
}

} // namespace foldfuzz::agent
