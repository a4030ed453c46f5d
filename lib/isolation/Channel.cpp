#include "lib/isolation/Channel.h"

#include "llvm/Support/Errno.h"

#include <cstring>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

namespace foldfuzz {

/// Goes before each message: its size, and in the top bit whether it is last.
using Header = uint64_t;
constexpr Header lastBit = Header(1) << 63;

Error Channel::connect(Channel &a, Channel &b) {
  int sockets[2];
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets) != 0)
    return makeError("cannot talk to a child: " + llvm::sys::StrError());
  a.socket = sockets[0];
  b.socket = sockets[1];
  return Error::success();
}

void Channel::close() {
  if (socket >= 0)
    ::close(std::exchange(socket, -1));
}

bool Channel::send(StringRef text, bool last) const {
  return sendParts(text, last);
}

bool Channel::sendParts(ArrayRef<StringRef> parts, bool last) const {
  Header header = last ? lastBit : 0;
  SmallVector<iovec, 8> pieces{{&header, sizeof(header)}};
  for (StringRef part : parts) {
    pieces.push_back({const_cast<char *>(part.data()), part.size()});
    header += part.size();
  }
  for (MutableArrayRef<iovec> rest = pieces; !rest.empty();) {
    msghdr message{.msg_iov = rest.data(), .msg_iovlen = rest.size()};
    ssize_t sent = llvm::sys::RetryAfterSignal(-1, sendmsg, socket, &message,
                                               MSG_NOSIGNAL);
    if (sent < 0)
      return false;
    for (; !rest.empty() && size_t(sent) >= rest[0].iov_len;
         rest = rest.drop_front())
      sent -= ssize_t(rest[0].iov_len);
    if (!rest.empty())
      rest[0] = {static_cast<char *>(rest[0].iov_base) + sent,
                 rest[0].iov_len - sent};
  }
  return true;
}

bool Channel::isReadable(int milliseconds) const {
  pollfd wanted{socket, POLLIN, 0};
  return poll(&wanted, 1, milliseconds) > 0;
}

bool Channel::fill() {
  char buffer[1 << 16];
  ssize_t size =
      llvm::sys::RetryAfterSignal(-1, read, socket, +buffer, sizeof(buffer));
  if (size > 0)
    inbox.append(buffer, size);
  return size > 0;
}

std::optional<Channel::Message> Channel::take() {
  Header header = 0;
  if (inbox.size() < sizeof(header))
    return std::nullopt;
  std::memcpy(&header, inbox.data(), sizeof(header));
  size_t size = header & ~lastBit;
  if (inbox.size() - sizeof(header) < size)
    return std::nullopt;
  Message message{inbox.substr(sizeof(header), size), (header & lastBit) != 0};
  inbox.erase(0, sizeof(header) + size);
  return message;
}

std::optional<Channel::Message> Channel::receive() {
  for (;;) {
    if (std::optional<Message> message = take())
      return message;
    if (!fill())
      return std::nullopt;
  }
}

} // namespace foldfuzz
