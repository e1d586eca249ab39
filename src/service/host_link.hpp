#pragma once

#include <string>
#include <string_view>

#include "service/platform.hpp"
#include "service/request.hpp"

namespace vedette::service {

/// Who the host is, and what only he may do. His tokens are stored only as hashes.
class HostLink {
public:
    /// Makes whichever tokens the settings call for.
    HostLink(Storage& storage, const Settings& settings);

    [[nodiscard]] bool is_his(std::string_view token) const;
    [[nodiscard]] bool sent(const Request& request) const;
    /// Games and studies, that is. The second throws Denied.
    [[nodiscard]] bool may_start(const Request& request) const { return !guarded_ || sent(request); }
    void require_may_start(const Request& request) const;

    /// The token of his link, if it has just been made.
    std::string new_token;
    /// One for this machine's browser, if the settings ask for it. It lasts until the next is made.
    std::string desktop_token;

private:
    bool guarded_;
    std::string link_hash_;
    std::string desktop_hash_;
};

}  // namespace vedette::service
