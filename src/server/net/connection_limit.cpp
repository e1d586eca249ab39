#include "server/net/connection_limit.hpp"

#include <sys/resource.h>

#include <algorithm>

#include "server/address.hpp"

namespace vedette::server {

ConnectionLimit::ConnectionLimit() {
    // The database and the scenarios must still open when the server is full.
    constexpr rlim_t for_files = 64;
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = std::max(files.rlim_cur, std::min<rlim_t>(files.rlim_max, most_in_all + for_files));
    setrlimit(RLIMIT_NOFILE, &files);
    room_ = std::min<rlim_t>(most_in_all, files.rlim_cur - std::min(for_files, files.rlim_cur / 2));
}

std::shared_ptr<void> ConnectionLimit::enter(const std::string& address) {
    if (room_ == 0) return nullptr;
    std::size_t& count = open_[address];
    if (count == most_from_one_address && !is_loopback(address)) return nullptr;
    ++count;
    --room_;
    return {this, [address](ConnectionLimit* limit) {
                ++limit->room_;
                if (--limit->open_[address] == 0) limit->open_.erase(address);
            }};
}

}  // namespace vedette::server
