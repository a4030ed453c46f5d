// The agent's pass. It never returns: it gets all ready once, and then forks a
// worker for each connection.
#include "include/foldfuzz/Agent.h"
#include "lib/agent/Descriptors.h"
#include "lib/agent/Greeting.h"
#include "lib/agent/Worker.h"

#include "mlir/Pass/Pass.h"

#include <execinfo.h>
#include <malloc.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

namespace foldfuzz {
namespace agent {

[[noreturn]] static void forkWorkers(Channel &control, MLIRContext &context,
                                     LocalOptimizer &optimizer) {
  signal(SIGCHLD, SIG_IGN);
  rlimit noCore{0, 0};
  setrlimit(RLIMIT_CORE, &noCore);
  mallopt(M_TRIM_THRESHOLD, 256 << 20);
  // The first call loads the unwinder, which a signal handler could not do.
  void *frame = nullptr;
  backtrace(&frame, 1);
  while (auto descriptors = DescriptorMessage().receive(control.descriptor())) {
    auto [socket, errors] = *descriptors;
    Channel channel(socket);
    if (fork() == 0) {
      prctl(PR_SET_PDEATHSIG, SIGKILL);
      signal(SIGCHLD, SIG_DFL);
      control.close();
      dup2(errors, STDERR_FILENO);
      dup2(errors, STDOUT_FILENO);
      serve(channel, context, optimizer);
      _exit(0);
    }
    close(errors);
  }
  _exit(0);
}

namespace {

struct AgentPass : PassWrapper<AgentPass, OperationPass<>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(AgentPass)

  AgentPass() = default;
  AgentPass(const AgentPass &other) : PassWrapper(other) {}

  StringRef getArgument() const override { return passName; }
  StringRef getDescription() const override {
    return "Serve foldfuzz, which starts this pass itself";
  }

  void runOnOperation() override {
    if (protocol != protocolVersion) {
      llvm::errs() << "error: its agent speaks protocol " << protocolVersion
                   << ", but this foldfuzz speaks protocol " << protocol
                   << "; build the agent from the sources of this foldfuzz\n";
      return signalPassFailure();
    }
    // The program's own context may load no dialect while a pass runs.
    MLIRContext context(getContext().getDialectRegistry(),
                        MLIRContext::Threading::DISABLED);
    context.printOpOnDiagnostic(false);
    context.getDiagEngine().registerHandler([](Diagnostic &) {});
    // What these load in turn is as common as they are.
    for (StringRef name : common)
      context.getOrLoadDialect(name);
    std::vector<Dialect *> always = context.getLoadedDialects();
    context.loadAllAvailableDialects();
    llvm::StringSet<> optional;
    for (Dialect *dialect : context.getLoadedDialects())
      if (!llvm::is_contained(always, dialect))
        optional.insert(dialect->getNamespace());
    LocalOptimizer optimizer(context, std::move(optional));

    Channel control(socket);
    control.send(Greeting::of(context, optimizer.patterns()).encode());
    forkWorkers(control, context, optimizer);
  }

  Option<unsigned> protocol{*this, "protocol", llvm::cl::init(0)};
  Option<int> socket{*this, "socket", llvm::cl::init(-1)};
  /// The dialects whose patterns run in any program.
  ListOption<std::string> common{*this, "common"};
};

} // namespace
} // namespace agent

void registerAgent() { PassRegistration<agent::AgentPass>(); }

} // namespace foldfuzz
