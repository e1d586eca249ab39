#include "service/hint_queue.hpp"

#include <algorithm>
#include <utility>

#include "service/denied.hpp"

namespace vedette::service {

std::shared_ptr<const HintQueue::Place> HintQueue::join(const std::string& game, Side side) {
    const std::scoped_lock lock(mutex_);
    std::erase_if(places_, [](const auto& place) { return place.expired(); });
    const auto own = std::ranges::count_if(places_, [&](const auto& place) {
        const auto held = place.lock();
        return held && held->game == game && held->side == side;
    });
    if (std::cmp_greater_equal(own, most_for_a_seat))
        throw Denied(Status::too_many_requests, "your earlier hints are not ready yet; ask again in a moment");
    if (places_.size() >= most_in_all)
        throw Denied(Status::too_many_requests, "too many players are waiting for hints; ask again in a moment");
    auto place = std::make_shared<const Place>(Place{.game = game, .side = side});
    places_.push_back(place);
    return place;
}

}  // namespace vedette::service
