#include <algorithm>

#include "formats/area.hpp"
#include "rules/area/battle.hpp"
#include "rules/area/facing.hpp"
#include "rules/area/trial.hpp"

#include <nlohmann/json.hpp>
#include "support/reading.hpp"

namespace vedette::area::cases {
namespace {

/// Removes the mark and what follows it from the word, and returns the latter.
std::string cut(std::string& word, char mark) {
    const std::size_t place = word.find(mark);
    if (place == std::string::npos) return "";
    std::string tail = word.substr(place + 1);
    word.erase(place);
    return tail;
}

}  // namespace

std::shared_ptr<const Loaded> load(const std::string& id, const Options& options, const std::string& toml) {
    return test::load_once(Format::read_scenario, {id, options, {toml}});
}

Piece Trial::piece(std::string_view name) const {
    return test::known(scenario().pieces.named(name), name);
}

Area Trial::area(std::string_view name) const {
    return test::known(scenario().map.areas.named(name), name);
}

Piece Trial::put_piece(std::string word, Area place, Piece last_unit) {
    const std::string faces = cut(word, '>');
    const std::string steps = cut(word, '/');
    const bool attached = word.starts_with('+');
    const Piece id = piece(word.substr(attached ? 1 : 0));
    Counter& counter = position_.counters[id];
    counter.step = steps.empty() ? 0 : std::stoi(steps);
    counter.facing = faces.empty() ? Area::none : area(faces);
    counter.attached_to = attached ? last_unit : Piece::none;
    position_.put(scenario(), id, place);
    return attached ? last_unit : id;
}

void Trial::put_entry(const std::vector<std::string>& words) {
    const std::string& head = words.at(0);
    if (head == "square") return position_.squares.add(area(words.at(1)));
    if (head == "routed") return position_.routed.add(piece(words.at(1)));
    if (head == "french" || head == "russian") {
        const Side side = head == "french" ? french : russians;
        position_.control[side].add(area(words.at(1)));
        position_.control[enemy_of(side)].remove(area(words.at(1)));
    } else if (head == "extended") {
        const Piece unit = piece(words.at(1));
        const Piece marker = test::known(scenario().pieces[unit].marker, "marker for " + words.at(1));
        std::string place = words.at(2);
        const std::string faces = cut(place, '>');
        position_.counters[marker].facing = faces.empty() ? Area::none : area(faces);
        position_.put(scenario(), marker, area(place));
        position_.recount(scenario(), position_.counters[unit].area);
    } else if (head == "lost") {
        const Piece id = piece(words.at(1));
        position_.take_off(scenario(), id, Status::lost);
        position_.counters[id].step = scenario().pieces[id].track.size();
    } else if (head == "ford") {
        position_.ford = {.located = true, .finder = piece(words.at(1))};
    } else if (head == "wading") {
        position_.ford.located = position_.ford.revealed = true;
        for (std::size_t i = 1; i < words.size(); ++i) put_piece(words[i], scenario().map.ford.area, Piece::none);
    } else if (head == "reported") {
        position_.ford.reported = true;
    } else if (head == "revealed") {
        position_.ford.revealed = true;
    } else if (head == "hit") {
        ++position_.damage[test::known(scenario().map.crossings.named(words.at(1)), words.at(1))];
    } else if (head == "released") {
        position_.released |= scenario().with_trait[Trait::held];
    } else {
        Piece last_unit = Piece::none;
        for (std::size_t i = 1; i < words.size(); ++i) last_unit = put_piece(words[i], area(head), last_unit);
    }
}

Trial& Trial::put(std::string_view pieces) {
    for (const std::string& entry : parts_of(pieces, ',')) put_entry(parts_of(entry, ' '));
    const Battle battle{scenario(), position_};
    for (const Piece id : battle.longs(position_.on_map)) {
        if (position_.counters[id].facing == Area::none) position_.counters[id].facing = best_facing(battle, id);
    }
    for (const Side side : both_sides) {
        position_.control[side] |= position_.occupied[side];
        position_.control[enemy_of(side)] -= position_.occupied[side];
    }
    return *this;
}

std::string Trial::log() const {
    std::string lines;
    for (const auto& told : events_)
        lines += Format::entry(scenario(), loaded_->info, position_, told.event).text + "\n";
    return lines;
}

Json Trial::offer(std::string_view action) const {
    Trial game = *this;
    game.close_segments_before(action);
    const Knowledge knowledge = Rules::knows(scenario(), game.position_, Viewer::umpire);
    return parsed(Format::offer(scenario(), loaded_->info, knowledge, game.action(action)));
}

ShownOdds Trial::shown_odds(std::string_view action, const std::string& which) const {
    const Json odds = offer(action).at(which);
    return {odds.at("dice").get<int>(), odds.at("hits_on").get<int>(), odds.at("hits").get<std::vector<double>>()};
}

}  // namespace vedette::area::cases
