#include "server/connection.hpp"

#include <fmt/format.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

namespace vedette::server {

Connection::Connection(int port) : socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    const timeval patience{.tv_sec = 60};
    setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    const sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    if (connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0) return;
    close(socket_);
    throw Disconnected();
}

Connection::~Connection() {
    close(socket_);
}

void Connection::send(std::string_view bytes) const {
    if (::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL) != std::ssize(bytes)) throw Disconnected();
}

std::string Connection::receive(std::size_t count) const {
    std::string bytes(count, '\0');
    if (count > 0 && recv(socket_, bytes.data(), count, MSG_WAITALL) != std::ssize(bytes)) throw Disconnected();
    return bytes;
}

Connection::Received Connection::exchange(std::string_view bytes) const {
    send(bytes);
    Received received;
    while (!received.headers.ends_with("\r\n\r\n")) received.headers += receive(1);
    received.status = std::stoi(received.headers.substr(received.headers.find(' ')));
    constexpr std::string_view length = "Content-Length: ";
    if (const std::size_t at = received.headers.find(length); at != std::string::npos) {
        received.body = receive(std::stoul(received.headers.substr(at + length.size())));
    }
    return received;
}

Connection::Received Connection::exchange(const Request& request) const {
    send(request);
    return exchange("");
}

void Connection::send(const Request& request) const {
    send(fmt::format(
        "{} {} HTTP/1.1\r\nHost: {}\r\nAuthorization: {}\r\nContent-Type: {}\r\nContent-Length: {}\r\n\r\n{}",
        request.method, request.target, request.host, request.authorization, request.content_type, request.body.size(),
        request.body));
}

Connection::Received Connection::open_socket(const std::string& path, const std::string& origin) const {
    return exchange(
        fmt::format("GET {} HTTP/1.1\r\nHost: localhost\r\nOrigin: {}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
                    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n",
                    path, origin));
}

void Connection::send_text(std::string_view text) const {
    // One final text frame, masked with zeros.
    send(std::string{'\x81', static_cast<char>(0x80 | text.size()), 0, 0, 0, 0}.append(text));
}

Connection::Frame Connection::receive_frame() const {
    const auto number = [&](std::size_t bytes) {
        std::size_t value = 0;
        for (const unsigned char byte : receive(bytes)) value = (value * 256) + byte;
        return value;
    };
    Frame frame;
    for (bool last = false; !last;) {
        const std::size_t kind = number(1);
        last = kind >= 0x80;
        frame.closing = kind % 16 == 8;
        std::size_t size = number(1);
        if (size >= 126) size = number(size == 126 ? 2 : 8);
        frame.payload += receive(size);
    }
    return frame;
}

}  // namespace vedette::server
