#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/phrasing.hpp"
#include "formats/area.hpp"
#include "formats/view/area/parts.hpp"
#include "formats/view/log_entry.hpp"
#include "formats/view/special_rules.hpp"
#include "formats/view/working.hpp"
#include "rules/area/reserves.hpp"
#include "rules/area/victory.hpp"

namespace vedette::area {
namespace {

RuleId rule_for(Fight kind) {
    constexpr Table<Fight, RuleId, 6> rules{
        {rule::strength, rule::assault, rule::charge, rule::reaction, rule::pursuit, rule::bombardment}};
    return rules[kind];
}

std::string attack_words(const Phrases& say, const Attacked& attack) {
    constexpr Table<Fight, const char*, 6> verbs{
        {"attack", "assault", "charge", "clash with", "pursue into", "bombard"}};
    return fmt::format(
        "{} at {}{} {}", say.army(attack.side), listed(say.ids(attack.from)),
        attack.leader == Piece::none ? "" : fmt::format(", led by {},", say.name(attack.leader)),
        attack.role == Role::attacker ? fmt::format("{} {}", verbs[attack.kind], say.place(attack.to)) : "defend");
}

std::string hitting_faces(const Pool& pool) {
    return pool.hits_on() == 6 ? "6" : fmt::format("{}+", pool.hits_on());
}

/// To end the sentence that gives the cause: ": the French score rises by 1".
std::string score_change(const Phrases& say, double points) {
    if (points == 0) return "";
    return fmt::format(": the {} score {} by {}", capitalised(say.info.sides[Side::first]),
                       points > 0 ? "rises" : "falls", std::abs(points));
}

/// Makes one entry from each kind of event.
struct Entries : EntryMaker<Phrases> {
    LogEntry operator()(const TurnBegan& event) const {
        const bool night = say.scenario.night[say.scenario.hour_of(event.number)];
        return entry("turn", std::nullopt, night ? rule::night : rule::turn,
                     fmt::format("Turn {}: {}{}", event.number, say.time_of(event.number), night ? ", night" : ""));
    }

    LogEntry operator()(const FirstPlayerRolled& event) const {
        const auto total = [&](Side side) { return event.die[side] + event.initiative[side]; };
        const auto throw_of = [&](Side side) {
            return fmt::format("{} roll {} + {}", say.army(side), event.die[side], event.initiative[side]);
        };
        const Side first = total(Side::first) >= total(Side::second) ? Side::first : Side::second;
        const std::string outcome = total(Side::first) == total(Side::second) ? "a tie" : say.army(first) + " go first";
        return entry("roll", first, rule::first_player,
                     fmt::format("{} and {}: {}", throw_of(Side::first), throw_of(Side::second), outcome),
                     {{"dice", event.die.values}});
    }

    LogEntry operator()(const ActivationRolled& event) const {
        return entry("roll", event.side, event.go.stalls ? rule::stall : rule::activation,
                     fmt::format("{} roll {} to activate: {}", say.army(event.side), event.die, go_text(event.go)),
                     {{"dice", JsonList{event.die}}});
    }

    LogEntry operator()(const Activated& event) const {
        std::vector<std::string> groups;
        for (const Division id : event.divisions) groups.push_back(say.scenario.divisions[id].label);
        if (groups.empty()) {
            groups.push_back(event.formation == Formation::none ? say.names(event.pieces)
                                                                : say.scenario.formations[event.formation].label);
        }
        const std::string corps = say.with_corps(event.formation, event.pieces);
        const RuleId rule = !event.divisions.empty() ? rule::by_division
                            : corps.empty()          ? rule::activation
                                                     : rule::wing;
        return entry("activate", event.side, rule,
                     fmt::format("{} activate {}{}", say.army(event.side), listed(groups), corps),
                     {{"pieces", say.ids(event.pieces)}});
    }

    LogEntry operator()(const Moved& event) const {
        constexpr Table<Going, const char*, 10> verbs{{"move", "bring on", "charge with", "are repelled, and pull back",
                                                       "advance with", "pull back", "swim for it with", "flee with",
                                                       "send", "shift"}};
        constexpr Table<Going, const char*, 10> kinds{
            {"move", "move", "charge", "retreat", "advance", "retreat", "retreat", "retreat", "placed", "move"}};
        JsonList path;
        for (const Area area : event.path) path.add(say.id(area));
        const Side side = say.side_of(event.pieces.first());
        const Area to = event.path.back();
        std::string deed = fmt::format("{} {} from {} {}", verbs[event.how], say.names(event.pieces),
                                       say.id(event.path[0]), to == Area::none ? "off the map" : "to " + say.place(to));
        if (to == event.path[0]) {
            deed = event.how == Going::enter ? fmt::format("bring on {} at {}", say.names(event.pieces), say.place(to))
                                             : "are repelled";
        }
        return entry("move", side, event.rule, say.army(side) + " " + deed,
                     {{"pieces", say.ids(event.pieces)}, {"path", path}, {"how", kinds[event.how]}});
    }

    LogEntry operator()(const Attacked& event) const {
        const auto hits = [&](int die) { return die >= event.pool.hits_on(); };
        const std::string text = fmt::format(
            "{} with {}, hitting on {}: {}{}", attack_words(say, event), counted(event.pool.dice(), "die", "dice"),
            hitting_faces(event.pool), event.hits == 0 ? "no hits" : counted(event.hits, "hit"),
            event.absorbed > 0 ? fmt::format(", less {} that the walls absorb", event.absorbed) : "");
        return entry("attack", event.side, rule_for(event.kind), text,
                     {{"pieces", say.ids(event.units)},
                      {"from", say.ids(event.from)},
                      {"to", say.id(event.to)},
                      {"dice", event.dice},
                      {"scored", list_of(event.dice, hits)},
                      {"working", pool_working(event.pool)}})
            .with_luck(event.side, event.pool.dice(), (7 - event.pool.hits_on()) / 6.0,
                       static_cast<int>(std::ranges::count_if(event.dice, hits)));
    }

    LogEntry operator()(const Shelled& event) const {
        std::vector<bool> scored;
        scored.reserve(event.dice.size());
        for (const int die : event.dice) scored.push_back(std::ssize(scored) >= event.first_throw && die % 2 == 0);
        const int sixes = static_cast<int>(event.dice.size()) - event.first_throw;
        return entry("roll", event.side, event.rule,
                     fmt::format("{} fire on the {} with {}: {} thrown again, for {}", say.army(event.side),
                                 say.map().crossings[event.crossing].label, counted(event.first_throw, "die", "dice"),
                                 counted(sixes, "six", "sixes"), counted(event.hits, "hit")),
                     {{"pieces", say.ids(event.guns)}, {"dice", event.dice}, {"scored", scored}});
    }

    LogEntry operator()(const StepChanged& event) const {
        const Step& step = say.piece(event.unit).track[event.step];
        const double points = points_per_step(say.scenario, event.unit);
        return entry(
            "step", say.side_of(event.unit), event.rule,
            fmt::format("{} {} a step of {}, now {}{}{}", say.army(say.side_of(event.unit)),
                        event.regained ? "regain" : "lose", say.name(event.unit), step_text(step),
                        step.extra ? ", its extra step" : "", score_change(say, event.regained ? -points : points)),
            {{"pieces", say.ids(Pieces{event.unit})},
             {"area", say.id(event.area)},
             {"sp", step.sp},
             {"morale", step.morale},
             {"long", step.is_long}});
    }

    LogEntry operator()(const PieceLost& event) const {
        return entry(
            "lost", say.side_of(event.piece), event.rule,
            fmt::format("{} lose {}{}", say.army(say.side_of(event.piece)), say.name(event.piece, event.nameless),
                        score_change(say, event.steps * points_per_step(say.scenario, event.piece))),
            {{"pieces", say.ids(Pieces{event.piece, say.piece(event.piece).marker})}, {"area", say.id(event.area)}});
    }

    LogEntry operator()(const goals::Announced& event) const {
        return goals::entry_for({say.info,
                                 say.scenario.victory,
                                 {{say.army(Side::first), say.army(Side::second)}},
                                 [&](goals::Place place) { return say.place(static_cast<Area>(place)); }},
                                event);
    }

    LogEntry operator()(const PrizeTaken& event) const {
        return entry(
            "score", event.side, event.rule,
            fmt::format("{} take {}{}", say.army(event.side), say.place(event.area), score_change(say, event.points)),
            {{"area", say.id(event.area)}});
    }

    LogEntry operator()(const Tested& event) const {
        JsonList dice{event.dice[0]};
        if (event.dice[1] > 0) dice.add(event.dice[1]);
        JsonObject details{{"dice", dice}, {"pieces", say.ids(Pieces{event.piece})}};
        if (event.area != Area::none) details.add("area", say.id(event.area));
        if (!event.morale.terms().empty()) details.add("working", JsonList{Working("Morale", event.morale)});
        return entry("roll", event.side, event.rule, sentence_for(say, event), details);
    }

    LogEntry operator()(const Noted& event) const {
        const Action& about = event.about;
        std::vector<std::string> pieces = say.ids(event.pieces | Pieces{about.piece});
        JsonObject details;
        if (about.from != Area::none) details.add("area", say.id(about.from));
        if (about.to != Area::none) details.add("to", say.id(about.to));
        const char* kind = event.note == Note::faces ? "face" : "note";
        if (event.note == Note::closed) {
            kind = "move";
            details.add("how", "placed");
            details.add("path", JsonList{say.id(about.from), say.id(about.to)});
            pieces.push_back(say.piece(say.piece(about.piece).marker).name);
        }
        std::string text = sentence_for(say, event);
        if (event.note == Note::committed) {
            const double price = reserve_of(say.scenario, event.pieces.first())->price.value_or(0);
            text += score_change(say, in_favour_of(event.side, -price));
        }
        return entry(kind, event.side, event.rule, text, details.add("pieces", pieces));
    }
};

}  // namespace

std::string Format::purpose(const Scenario& scenario, const ScenarioInfo& info, const Position& position, RuleId rule,
                            const Event& event) {
    const Phrases say{{scenario, position}, info};
    if (const auto* special = std::get_if<goals::Announced>(&event)) return special->words->name;
    if (rule == rule::first_player) return "who goes first";
    if (const auto* attack = std::get_if<Attacked>(&event))
        return fmt::format("{}, hitting on {}", attack_words(say, *attack), hitting_faces(attack->pool));
    if (const auto* test = std::get_if<Tested>(&event))
        return trial_for(say, *test, position.counters[test->piece].replaced > 0);
    if (const auto* shelled = std::get_if<Shelled>(&event))
        return fmt::format("fire on the {}, whose sixes are thrown again",
                           say.map().crossings[shelled->crossing].label);
    return "";
}

LogEntry Format::entry(const Scenario& scenario, const ScenarioInfo& info, const Position& after, const Event& event) {
    const Phrases say{{scenario, after}, info};
    return std::visit(Entries{{say}}, event);
}

}  // namespace vedette::area
