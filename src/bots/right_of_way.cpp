#include "bots/right_of_way.hpp"

#include <atomic>
#include <chrono>
#include <thread>

namespace vedette {
namespace {

std::atomic<int> rights_of_way = 0;

}  // namespace

RightOfWay::RightOfWay() {
    ++rights_of_way;
}

RightOfWay::~RightOfWay() {
    --rights_of_way;
}

bool give_way() {
    using namespace std::chrono_literals;
    using Clock = std::chrono::steady_clock;
    constexpr auto longest_sleep = 50ms;
    constexpr auto own_turn = 5ms;
    thread_local Clock::time_point own_turn_ends;
    if (rights_of_way == 0) return false;
    const Clock::time_point start = Clock::now();
    if (start < own_turn_ends) return false;
    // Being woken at once would be too soon: the answer to the last move has still to be sent.
    while (rights_of_way > 0 && Clock::now() - start < longest_sleep) std::this_thread::sleep_for(2ms);
    if (rights_of_way > 0) own_turn_ends = Clock::now() + own_turn;
    return true;
}

}  // namespace vedette
