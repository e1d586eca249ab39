#pragma once

#include "server/connection.hpp"
#include "server/helpers.hpp"
#include "support/process.hpp"

namespace vedette::server {

/// The real program, on a free port of loopback.
class Network : public testing::Test {
protected:
    Network() { start(); }

    void start() {
        program.emplace(std::vector<std::string>{"serve", "--port", "0", "--seed", "1", "--web", web.path()}, "",
                        std::vector<std::string>{"XDG_DATA_HOME=" + home.path().string()});
        const std::string line = program->read_line();
        constexpr std::string_view address = "http://127.0.0.1:";
        port = std::stoi(line.substr(line.find(address) + address.size()));
    }
    Sitting::Send sender() {
        return [this](const Request& request) {
            const Connection::Received received = Connection(port).exchange(request);
            return Answer{.status = received.status, .body = Json::parse(received.body)};
        };
    }

    TempFolder home;
    TempFolder web;
    std::optional<test::Program> program;
    int port = 0;
};

}  // namespace vedette::server
