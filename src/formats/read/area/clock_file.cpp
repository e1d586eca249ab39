#include "formats/read/area/parts.hpp"

#include <fmt/format.h>

#include "core/words.hpp"

namespace vedette::area::loading {
namespace {

constexpr int most_turns = 99;
constexpr int day = 24;

std::optional<int> hour_called(const Word& word) {
    constexpr std::string_view minutes = ":00";
    if (word.text.ends_with(minutes)) {
        const auto hour = number_from(word.text.substr(0, word.text.size() - minutes.size()));
        if (hour && *hour <= day) return *hour % day;
    }
    if (!word.text.empty()) {
        word.field.fault(fmt::format(R"("{}" is not a time on the hour, such as "07:00")", word.text));
    }
    return std::nullopt;
}

}  // namespace

void read_clock(const Field& field, Scenario& scenario) {
    const auto first_hour = hour_called(word_in(field["starts"]));
    scenario.first_hour = first_hour.value_or(0);
    scenario.turns = read_turns(field["turns"], most_turns);
    // With no first hour, every time of arrival would seem to be outside the game.
    if (!first_hour) scenario.turns = most_turns;
    for (const Word& word : words_in(field["night"])) {
        if (const auto hour = hour_called(word)) scenario.night.at(*hour) = true;
    }
}

std::optional<int> turn_called(const Word& word, const Scenario& scenario, bool may_be_later) {
    constexpr std::string_view prefix = "turn-";
    if (word.text == "start") return 1;
    int turn = 0;
    if (word.text.starts_with(prefix)) {
        turn = number_from(word.text.substr(prefix.size())).value_or(0);
    } else if (const auto hour = hour_called(word)) {
        turn = ((*hour - scenario.first_hour + day) % day) + 1;
    } else {
        return std::nullopt;
    }
    if (turn > scenario.turns && may_be_later) word.field.warn("this is ignored, since the game is over by then");
    if (turn >= 1 && (turn <= scenario.turns || may_be_later)) return turn;
    word.field.fault(
        fmt::format("the game has no such turn; its first is at {:02}:00, and its last, turn {}, at {:02}:00",
                    scenario.first_hour, scenario.turns, scenario.hour_of(scenario.turns)));
    return std::nullopt;
}

}  // namespace vedette::area::loading
