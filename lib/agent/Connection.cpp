#include "lib/agent/Connection.h"

#include <csignal>
#include <cstring>
#include <sys/mman.h>
#include <unistd.h>

namespace foldfuzz::agent {

/// A context never frees its attributes, so a worker is replaced after this.
constexpr uint64_t mostBytesSent = 16 << 20;
/// The handler, what it calls, and the kernel's return from it.
constexpr int handlerFrames = 3;

Connection::Connection(const Agent &agent, MLIRContext &context)
    : interner(context, Side::Foldfuzz),
      errors(memfd_create("foldfuzz-agent", MFD_CLOEXEC)),
      failure(llvm::toString(agent.connect(channel, errors))), owner(getpid()) {
}

Connection::~Connection() { close(errors); }

bool Connection::isUsable() const {
  return !isDead && bytesSent < mostBytesSent && owner == getpid();
}

constexpr Overread overreads[] = {Overread::Poison, Overread::OfLLVM};

Overread Connection::overreadAt(const void *address) {
  for (const Overread &overread : overreads)
    if (address == &overread)
      return overread;
  return Overread::None;
}

foldfuzz::Death Connection::deathFrom(StringRef bytes) const {
  // A worker that could not tell was killed from outside.
  Death sent{Death::Cause::Signal, /*isInAgent=*/true, Overread::None, SIGKILL};
  if (bytes.size() == sizeof(sent))
    std::memcpy(&sent, bytes.data(), sizeof(sent));
  foldfuzz::Death death{.cause = foldfuzz::Death::Cause(sent.cause),
                        .code = sent.code,
                        .phase = sent.isInAgent ? Phase::Oracle : Phase::Rule,
                        .lastWords =
                            failure.empty() ? lastLineOf(errors) : failure,
                        .address = sent.overread == Overread::None
                                       ? nullptr
                                       : llvm::find(overreads, sent.overread)};
  llvm::append_range(death.stack,
                     ArrayRef(sent.stack)
                         .take_front(std::max(sent.depth, handlerFrames))
                         .drop_front(handlerFrames));
  return death;
}

Connection::Answer Connection::call(Request request, StringRef body,
                                    const TimeLimits &limits,
                                    unsigned megabytes) {
  Writer out;
  out.add(std::exchange(interner.definitions.bytes, {}), request,
          1000 * limits.rule, 1000 * limits.pass, 1000 * limits.other,
          megabytes, interner.context.allowsUnregisteredDialects());
  bytesSent += out.bytes.size() + body.size();
  // The worker keeps its own time.
  std::optional<Channel::Message> reply;
  if (channel.sendParts({out.bytes, body}))
    reply = channel.receive();

  StringRef rest = reply ? StringRef(reply->text) : "";
  ReplyHeader header{};
  isDead = rest.size() < sizeof(header);
  if (!isDead)
    std::memcpy(&header, rest.data(), sizeof(header));
  rest = rest.substr(sizeof(header));
  interner.define(rest.take_front(header.definitionBytes));
  rest = rest.substr(header.definitionBytes);
  Answer answer{rest.take_front(header.eventBytes).str()};
  rest = rest.substr(header.eventBytes);
  isDead |= !rest.empty();
  if (isDead)
    answer.death = deathFrom(rest);
  return answer;
}

} // namespace foldfuzz::agent
