#include "service/rate_limit.hpp"

#include <algorithm>

namespace vedette::service {

bool RateLimit::admits(const std::string& caller, int units, Clock::time_point now) {
    const std::scoped_lock lock(mutex_);
    if (paid_up_.size() > sweep_at_) {
        std::erase_if(paid_up_, [&](const auto& each) { return each.second <= now; });
        sweep_at_ = (2 * paid_up_.size()) + 64;
    }
    Clock::time_point& paid_up = paid_up_[caller];
    const Clock::time_point later = std::max(paid_up, now) + (units * unit_);
    if (later > now + (burst_ * unit_)) return false;
    paid_up = later;
    return true;
}

}  // namespace vedette::service
