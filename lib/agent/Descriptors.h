// Passes open files to another process, over a socket that many may share.
#pragma once

#include <array>
#include <cstring>
#include <optional>
#include <sys/socket.h>

namespace foldfuzz::agent {

/// A worker's socket, and its standard error.
using Descriptors = std::array<int, 2>;

/// One byte, which the descriptors travel with.
class DescriptorMessage {
public:
  DescriptorMessage() = default;
  DescriptorMessage(const DescriptorMessage &) = delete;
  DescriptorMessage &operator=(const DescriptorMessage &) = delete;

  bool send(int socket, const Descriptors &descriptors) {
    cmsghdr *header = CMSG_FIRSTHDR(&message);
    header->cmsg_len = CMSG_LEN(sizeof(descriptors));
    header->cmsg_level = SOL_SOCKET;
    header->cmsg_type = SCM_RIGHTS;
    std::memcpy(CMSG_DATA(header), &descriptors, sizeof(descriptors));
    return sendmsg(socket, &message, MSG_NOSIGNAL) == 1;
  }

  /// Nothing once every sender is gone.
  std::optional<Descriptors> receive(int socket) {
    if (recvmsg(socket, &message, 0) != 1 || !CMSG_FIRSTHDR(&message))
      return std::nullopt;
    Descriptors descriptors{};
    std::memcpy(&descriptors, CMSG_DATA(CMSG_FIRSTHDR(&message)),
                sizeof(descriptors));
    return descriptors;
  }

private:
  char byte = 0;
  iovec piece{&byte, 1};
  alignas(cmsghdr) char control[CMSG_SPACE(sizeof(Descriptors))] = {};
  msghdr message{.msg_iov = &piece,
                 .msg_iovlen = 1,
                 .msg_control = control,
                 .msg_controllen = sizeof(control)};
};

} // namespace foldfuzz::agent
