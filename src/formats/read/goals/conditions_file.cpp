#include "formats/read/goals/conditions_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/phrasing.hpp"
#include "core/words.hpp"
#include "formats/read/entries.hpp"

namespace vedette::goals {
namespace {

constexpr int deepest_condition = 3;
constexpr std::size_t most_parts = 8;
constexpr int most_counted = 9999;

/// By Measure, with nothing for the turn.
const std::vector<std::string>& measure_keys() {
    static const std::vector<std::string> keys{"units",    "lost",    "exited", "waiting", "held",
                                               "not-held", "counter", "score",  "cards",   "rolled"};
    return keys;
}

}  // namespace

std::optional<std::size_t> one_key_of(const Field& table, const std::vector<std::string>& keys,
                                      std::string_view example) {
    if (!table.is_table()) {
        table.fault(
            fmt::format("{} a table, such as {}", table.present() ? "this must be" : "this is missing; give", example));
        return std::nullopt;
    }
    std::vector<std::string> given;
    std::ranges::copy_if(keys, std::back_inserter(given), [&](const std::string& key) { return table[key].present(); });
    if (given.size() == 1) return std::ranges::find(keys, given[0]) - keys.begin();
    table.fault(given.empty() ? fmt::format("give one of {}, as in {}", listed(keys, "or"), example)
                              : fmt::format("{} each need a {{ }} of their own, in a list", listed(given)));
    // Its other keys would only be reported as unknown.
    static_cast<void>(table.entries());
    return std::nullopt;
}

ConditionReader::ConditionReader(const Vocabulary& vocabulary, const Victory& victory, std::optional<Side> own,
                                 bool shared)
    : vocabulary_(vocabulary), victory_(victory), own_(own), shared_(shared), words_(vocabulary.pieces) {
    words_.define("any", words_.all());
    words_.define("leaders", vocabulary.leaders);
    words_.define("leader", vocabulary.leaders);
    words_.define("units", words_.all() - vocabulary.leaders);
    for (const Side each : both_sides) words_.define(vocabulary.sides[each], victory.pieces_of[each]);
    words_.define("own", victory.pieces_of[own.value_or(Side::first)]);
    words_.define("enemy", victory.pieces_of[enemy_of(own.value_or(Side::first))]);
}

Side ConditionReader::side(const Field& field) const {
    const auto& [first, second] = vocabulary_.sides.values;
    const std::size_t picked = field.pick_or_first({"own", "enemy", first, second}, "side");
    if (picked >= 2) return static_cast<Side>(picked - 2);
    if (!own_) field.fault(fmt::format(R"(say whose this is, as in for = "{}", here or for the whole trigger)", first));
    return picked == 0 ? own_.value_or(Side::first) : enemy_of(own_.value_or(Side::first));
}

Pieces ConditionReader::pieces(const Field& field, bool with_leaders) const {
    Pieces all;
    const std::vector<Field> items = field.items();
    if (items.empty()) field.fault("this names no piece");
    if (field.over_limit(items.size(), max_pieces, "names")) return all;
    for (const Field& item : items) {
        const std::string text = item.text();
        const auto named = item.is_text() ? words_.select(item, text) : std::nullopt;
        if (!named) continue;
        const std::vector<std::string> words = words_of(text);
        const bool relative = std::ranges::count(words, "own") + std::ranges::count(words, "enemy") > 0;
        if (relative && !own_) item.fault(R"(own and enemy need a side: give the trigger for = "SIDE", or "both")");
        if (named->empty() && !(relative && shared_))
            item.fault(fmt::format("no piece of this battle is \"{}\"", text));
        const Pieces units = *named - vocabulary_.leaders;
        all |= with_leaders || units.empty() ? *named : units;
    }
    return all;
}

Places ConditionReader::places(const Field& field) const {
    Places all;
    for (const Place place : vocabulary_.places(field)) all.add(place);
    if (field.present() && field.items().empty()) field.fault("this names no place");
    return all;
}

std::optional<std::size_t> ConditionReader::counter(const Field& field) const {
    return field.pick(names_in(victory_.counters), "counter");
}

void ConditionReader::narrow(const Field& field, Count& count) const {
    count.only_whole = field["whole"].flag();
    count.places = places(field["in"]);
    int ways = field["in"].present() ? 1 : 0;
    for (const bool ahead : {false, true}) {
        const Field marker = field[ahead ? "ahead-of" : "on"];
        const auto which = marker.present() ? counter(marker) : std::nullopt;
        if (!which) continue;
        if (victory_.counters[*which].track.empty()) marker.fault("this counter has no track");
        count.marker = Marker{*which, ahead};
        ++ways;
    }
    if (ways > 1) field.fault("give only one of in, on and ahead-of");
    const Field beyond = field["beyond"];
    const Field distance = beyond.present() ? beyond : field["within"];
    if (!distance.present()) return;
    if (!field["in"].present()) distance.fault("say of what: give the places under in");
    if (beyond.present() && field["within"].present()) beyond.fault("give this or within, but not both");
    count.within = distance.number(0, vocabulary_.most_within);
    if (!vocabulary_.widen) {
        if (beyond.present()) beyond.fault("these rules have only within");
        return;
    }
    const Places near = vocabulary_.widen(count.places, std::exchange(count.within, 0));
    count.places = beyond.present() ? vocabulary_.widen(near, max_places) - near : near;
    if (count.places.empty() && !near.empty()) beyond.fault("no place on the map is so far from these");
}

Count ConditionReader::count(const Field& field) const {
    const auto key = one_key_of(field, measure_keys(), R"({ lost = "enemy cavalry" })");
    if (!key) return {.measure = Measure::turn};
    const Field value = field[measure_keys()[*key]];
    Count count{.measure = measure_keys()[*key] == "rolled" ? Measure::rolled : static_cast<Measure>(*key)};
    if (count.is_of_pieces()) {
        count.pieces = pieces(value);
        count.by_strength = field["count"].pick_or_first({"units", vocabulary_.strength}, "thing to count") == 1;
        if (count.measure == Measure::present) narrow(field, count);
    } else if (count.is_of_places()) {
        count.places = places(value);
        count.side = side(field["by"]);
    } else if (count.measure == Measure::counter) {
        const auto which = counter(value);
        if (!which) return {.measure = Measure::turn};
        count.which = *which;
    } else if (count.measure == Measure::rolled) {
        count.which = value.is_text() ? value.pick(vocabulary_.faces, "face").value_or(0) : 0;
        if (!value.is_text() && vocabulary_.faces[0] == "1") count.which = value.number(1, 6) - 1;
        if (!value.is_text() && vocabulary_.faces[0] != "1") static_cast<void>(value.pick(vocabulary_.faces, "face"));
    } else {
        count.side = side(value);
        if (count.measure == Measure::cards && vocabulary_.cards.empty()) value.fault("these rules have no cards");
    }
    return count;
}

/// The same count, of the other army.
Count ConditionReader::enemys(const Field& field, const Count& count) const {
    static_cast<void>(field["more-than"].pick({"enemy"}, "choice"));
    if (count.is_of_pieces() && own_) return ConditionReader(vocabulary_, victory_, enemy_of(*own_), true).count(field);
    Count other = count;
    other.side = enemy_of(count.side);
    return other;
}

Condition ConditionReader::test(const Field& field) const {
    Condition test{.kind = Condition::Kind::test, .count = count(field)};
    if (!field.is_table()) return test;
    const Count& counted = test.count;
    const Field least = field["at-least"];
    const Field most = field["at-most"];
    const Field more = field["more-than"];
    if (least.is_text() && least.pick({"all"}, "choice")) {
        const bool numbered = counted.measure == Measure::counter;
        test.least = numbered ? victory_.counters[counted.which].most
                              : (counted.places.empty() ? counted.pieces.size() : counted.places.size());
        if (counted.by_strength || counted.measure > Measure::counter) least.fault("give a number here");
        test.least = std::max(1, test.least);
    } else if (least.present() && !least.is_text()) {
        test.least = least.number(-most_counted, most_counted);
    }
    if (most.present()) test.most = most.number(-most_counted, most_counted);
    if (const Field exactly = field["exactly"]; exactly.present()) {
        if (least.present() || most.present()) exactly.fault("give this, or at-least and at-most, but not both");
        test.least = test.most = exactly.number(-most_counted, most_counted);
    }
    if (more.is_text()) {
        test.more_than = enemys(field, counted);
        const bool sided = counted.is_of_places() || counted.measure == Measure::score ||
                           counted.measure == Measure::cards || (counted.is_of_pieces() && own_);
        if (!sided || (test.more_than == counted && !counted.pieces.empty()))
            more.fault(R"(count the side's own, as in units = "own", or give the other count here in full)");
    } else if (more.is_table()) {
        test.more_than = count(more);
    } else if (more.present()) {
        test.least = more.number(-most_counted, most_counted) + 1;
    }
    if (test.least == Condition::no_least && test.most == Condition::no_most && !test.more_than) test.least = 1;
    return test;
}

// NOLINTNEXTLINE(misc-no-recursion): of limited depth
Condition ConditionReader::condition(const Field& field, int depth) const {
    if (!field.is_table()) return test(field);
    Condition all;
    const auto add_turn = [&](const char* key, bool from, bool until) {
        if (!field[key].present()) return;
        const int turn = field[key].number(1, most_counted);
        all.parts.push_back({Condition::Kind::test,
                             {},
                             {.measure = Measure::turn},
                             from ? turn : Condition::no_least,
                             until ? turn : Condition::no_most});
    };
    add_turn("turn", true, true);
    add_turn("from-turn", true, false);
    add_turn("until-turn", false, true);
    if (field["any"].present()) all.parts.push_back(all_of(field["any"], Condition::Kind::any, depth + 1));
    if (field["all"].present()) all.parts.push_back(all_of(field["all"], Condition::Kind::all, depth + 1));
    const bool counts =
        std::ranges::any_of(measure_keys(), [&](const std::string& key) { return field[key].present(); });
    if (counts || all.parts.empty()) all.parts.push_back(test(field));
    return all.parts.size() == 1 ? Condition(all.parts[0]) : all;
}

// NOLINTNEXTLINE(misc-no-recursion): of limited depth
Condition ConditionReader::all_of(const Field& field, Condition::Kind kind, int depth) const {
    Condition all{.kind = kind};
    const std::vector<Field> items = field.items();
    if (field.present() && items.empty()) field.fault("this list has no condition in it");
    if (field.over_limit(depth, deepest_condition, "lists of conditions, one within another") ||
        field.over_limit(items.size(), most_parts, "conditions in a list"))
        return {};
    for (const Field& item : items) all.parts.push_back(condition(item, depth));
    return all;
}

Condition ConditionReader::conditions_of(const Field& field) const {
    Condition all = all_of(field["if"], Condition::Kind::all, 1);
    if (field["unless"].present()) all.parts.push_back(all_of(field["unless"], Condition::Kind::none, 1));
    return all;
}

}  // namespace vedette::goals
