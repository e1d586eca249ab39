#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>

#include "server/site.hpp"

namespace vedette::server {

struct Disconnected : std::runtime_error {
    Disconnected() : std::runtime_error("the connection ended") {}
};

/// A bare client for a server on loopback. It shares no code with the server, and can send what a library would not.
class Connection {
public:
    struct Received {
        int status = 0;
        std::string headers;
        std::string body;
    };
    struct Frame {
        bool closing = false;
        std::string payload;
    };

    explicit Connection(int port);
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;
    ~Connection();

    [[nodiscard]] Received exchange(std::string_view bytes) const;
    [[nodiscard]] Received exchange(const Request& request) const;
    [[nodiscard]] Received open_socket(const std::string& path, const std::string& origin) const;
    void send(std::string_view bytes) const;
    /// Without waiting for the answer.
    void send(const Request& request) const;
    /// At most 125 bytes.
    void send_text(std::string_view text) const;
    [[nodiscard]] Frame receive_frame() const;

private:
    [[nodiscard]] std::string receive(std::size_t count) const;

    int socket_;
};

}  // namespace vedette::server
