#include "formats/view/special_rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/phrasing.hpp"

namespace vedette::goals {

std::vector<std::string> sentences_for(const Victory& victory, Side side) {
    std::vector<std::string> sentences;
    const auto add = [&](const Wording& words) {
        if (!words.text.empty() && std::ranges::count(sentences, words.text) == 0) sentences.push_back(words.text);
    };
    for (const Goal& goal : victory.goals) {
        if (goal.side == side && goal.gained != Moment::triggered) add(*goal.words);
    }
    for (const Trigger& trigger : victory.triggers) {
        if (!trigger.side || trigger.side == side) add(*trigger.words);
    }
    return sentences;
}

JsonList counters_json(const Victory& victory, const Ledger& ledger, const PlaceNamer& name_of) {
    JsonList all;
    for (std::size_t i = 0; i < victory.counters.size(); ++i) {
        const Counter& counter = victory.counters[i];
        all.add({{"id", counter.name},
                 {"label", counter.label},
                 {"value", static_cast<int>(ledger.counters[i])},
                 {"most", null_unless(counter.most < max_count, counter.most)},
                 {"at", null_if_empty(counter.track.empty() ? "" : name_of(place_of(victory, ledger, {i})))},
                 {"track", list_of(counter.track, name_of)}});
    }
    return all;
}

std::string by_rule(const Wording& words) {
    return fmt::format("{}: {}", words.name, words.clause);
}

LogEntry entry_for(const Telling& telling, const Announced& announced) {
    const Wording& words = *announced.words;
    const auto entry = [&](const char* kind, const std::string& text, const JsonObject& details = {}) {
        return log_entry(telling.info, kind, announced.side, announced.rule, text, details);
    };
    if (announced.what == Announced::What::fired) return entry("special", by_rule(words));
    if (announced.what == Announced::What::in_vain)
        return entry("special", words.name + ": nothing comes of it, for want of such pieces or of room");
    if (announced.what == Announced::What::rolled) {
        std::vector<std::string> faces;
        faces.reserve(announced.dice.size());
        for (const int pips : announced.dice)
            faces.push_back(telling.faces.empty() ? std::to_string(pips) : telling.faces[pips - 1]);
        return entry("special", fmt::format("{}: the roll is {}", words.name, listed(faces)),
                     telling.faces.empty() ? JsonObject{{"dice", announced.dice}} : JsonObject{{"dice", faces}});
    }
    if (announced.what == Announced::What::counted) {
        const Counter& counter = telling.victory.counters[announced.counter];
        const auto value = static_cast<std::size_t>(announced.amount);
        return entry("special",
                     counter.track.empty()
                         ? fmt::format("{}: now {}", counter.label, value)
                         : fmt::format("{}: now at {}", counter.label, telling.name_of(counter.track[value])),
                     {{"counter", counter.name}, {"value", static_cast<int>(value)}});
    }
    const double points = std::abs(announced.amount);
    const bool said_already = words.id.starts_with("trigger.");
    return entry("special", fmt::format("{} {} {} point{}{}", telling.armies[announced.side.value_or(Side::first)],
                                        announced.amount > 0 ? "gain" : "lose", points, points == 1 ? "" : "s",
                                        said_already ? "" : ". " + by_rule(words)));
}

}  // namespace vedette::goals
