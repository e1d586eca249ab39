#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <string>

namespace vedette::server {

/// Counts the open connections. It is for one thread, and must outlive its passes.
class ConnectionLimit {
public:
    static constexpr std::size_t most_in_all = 4096;
    /// Loopback, and so a proxy, is held only to the total.
    static constexpr std::size_t most_from_one_address = 256;

    /// Raises the process's limit on open files as far as it may, and takes fewer connections if that is too few.
    ConnectionLimit();

    /// To be held for as long as the connection is open. Null if there is no room.
    std::shared_ptr<void> enter(const std::string& address);

private:
    std::size_t room_ = most_in_all;
    std::map<std::string, std::size_t> open_;
};

}  // namespace vedette::server
