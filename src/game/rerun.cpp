#include "game/rerun.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "formats/errors.hpp"
#include "game/journal.hpp"

namespace vedette {
namespace {

void repeat_checked(Game& game, const Record& record, std::size_t number) {
    try {
        game.repeat(record);
    } catch (const Refused& refusal) {
        throw BadFile(fmt::format("action {}, \"{}\", is not legal: {}", number, record.action, refusal.what()));
    }
    if (game.journal()[number].dice != record.dice) {
        throw BadFile(
            fmt::format("the dice of action {}, \"{}\", are not those that the key gives", number, record.action));
    }
}

}  // namespace

Rerun::Rerun(const Game& game) : end_(game.restarted()) {
    if (end_->journal()[0].dice != game.journal()[0].dice)
        throw BadFile("the opening dice are not those that the key gives");
    constexpr std::size_t most_milestones = 64;
    const std::size_t spacing = 16 + (game.records() / most_milestones);
    turns_.push_back({0, end_->turn()});
    milestones_.push_back(end_->clone());
    for (std::size_t number = 1; number <= game.records(); ++number) {
        repeat_checked(*end_, game.journal()[number], number);
        if (end_->turn() != turns_.back().number) turns_.push_back({number, end_->turn()});
        if (number % spacing == 0) milestones_.push_back(end_->clone());
    }
    const Json stored = game.state();
    const Json reached = end_->state();
    for (const char* part : {"position", "counters", "resigned", "rolling"}) {
        if (stored.value(part, Json()) != reached.value(part, Json()))
            throw BadFile("the history does not lead to the stored position");
    }
}

const Game& Rerun::after(std::size_t actions) {
    if (actions >= end_->records()) return *end_;
    const Game& earlier = **std::prev(std::ranges::upper_bound(milestones_, actions, {}, &Game::records));
    if (!shown_ || shown_->records() > actions || shown_->records() < earlier.records()) shown_ = earlier.clone();
    while (shown_->records() < actions) shown_->repeat(end_->journal()[shown_->records() + 1]);
    return *shown_;
}

}  // namespace vedette
