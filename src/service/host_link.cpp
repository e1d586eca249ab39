#include "service/host_link.hpp"

#include "service/tokens.hpp"

namespace vedette::service {

HostLink::HostLink(Storage& storage, const Settings& settings)
    : guarded_(settings.beyond_loopback),
      link_hash_(storage.token_hash(HostToken::link)),
      desktop_hash_(storage.token_hash(HostToken::desktop)) {
    if (settings.new_host_link || (guarded_ && link_hash_.empty())) {
        new_token = service::new_token();
        link_hash_ = digest(new_token);
        storage.set_token_hash(HostToken::link, link_hash_);
    }
    if (settings.opens_browser) desktop_token = service::new_token();
    if (settings.opens_browser || settings.new_host_link) {
        desktop_hash_ = settings.opens_browser ? digest(desktop_token) : "";
        storage.set_token_hash(HostToken::desktop, desktop_hash_);
    }
}

bool HostLink::is_his(std::string_view token) const {
    const std::string hash = digest(token);
    return hash == link_hash_ || hash == desktop_hash_;
}

bool HostLink::sent(const Request& request) const {
    try {
        return is_his(bearer_token(request));
    } catch (const Denied&) {
        return false;
    }
}

void HostLink::require_may_start(const Request& request) const {
    if (may_start(request)) return;
    throw Denied(request.authorization.empty() ? Status::unauthorized : Status::forbidden,
                 "only the host may start games and studies here: open the host's own link first");
}

}  // namespace vedette::service
