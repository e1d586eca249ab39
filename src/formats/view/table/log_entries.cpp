#include <fmt/format.h>

#include <numeric>

#include "core/phrasing.hpp"
#include "formats/table.hpp"
#include "formats/view/log_entry.hpp"
#include "formats/view/special_rules.hpp"
#include "formats/view/table/parts.hpp"
#include "formats/view/working.hpp"
#include "rules/table/victory.hpp"

namespace vedette::table {
namespace {

constexpr Table<Note, const char*, 32> note_wordings{{
    "the mist lifts",
    "the mist stays, with a roll of {n}",
    "{army} move first",
    "with the enemy so near, {corps} is free to move",
    "{army} bring on {unit}",
    "the move plotted for {unit} can no longer be made",
    "the march of {unit} stops at the sight of the enemy",
    "{army} send {unit} off the table, into the enemy's rear",
    "{army} withdraw {unit} to cover their rear against {target}",
    "{army} lose {unit}",
    "{army} lose {unit}, with no way out",
    "{army} lose {unit}, driven off the table",
    "{army} lose {unit}",
    "",
    "{army} charge {target} with {unit}",
    "{army} roll {n}, and get {unit} into square",
    "{army} roll {n}, and {unit} is caught forming square",
    "{army} countercharge {target} with {unit}",
    "the charge of {unit} on {target} is blocked",
    "{army} re-form {unit}",
    "{army} rally {unit}",
    "{army} roll {n}, and cannot hold {unit} back from pursuit",
    "{army} roll {n}, and keep {unit} in hand",
    "{leader} is in danger, and is spared by a roll of {n}",
    "{leader} is lost, on a roll of {n}",
    "a successor to {leader} takes command, beside {unit}",
    "{division} is broken",
    "{army} break",
    "{army} now hold {objective}",
    "{unit} is withdrawn from the battle",
    "{unit} is made up to {n} figures",
    "{corps} is released",
}};

constexpr Table<Trial, const char*, 4> trials{{", under a charge", ", to charge home", "", ", to rally"}};
constexpr Table<Nerve, const char*, 4> nerves{{"steady", "HALT", "RETREAT", "ROUT"}};
constexpr Table<Going, const char*, 8> goings{
    {"move", "march", "move", "charge", "evade", "retreat", "rout", "pursuit"}};

/// For an army and its units.
const char* wording_of(Going how, RuleId rule) {
    constexpr Table<Going, const char*, 8> wordings{{"{} move {}", "{} make a tactical march with {}",
                                                     "{} come into sight: {}", "{} go in with {}", "{} evade with {}",
                                                     "{} fall back with {}", "{} rout: {}", "{} pursue with {}"}};
    if (how != Going::charge || rule == rule::contact) return wordings[how];
    if (rule == rule::charge) return "{} stop short with {}";
    return rule == rule::countercharge ? "{} ride out with {}" : "{} follow up with {}";
}

const char* kind_of(Note note) {
    if ((note >= Note::exits && note <= Note::reported_lost) || note == Note::ordered_away) return "lost";
    if (note == Note::leader_lost) return "leader";
    return note == Note::takes_objective ? "objective" : "note";
}

int sum_of(const std::array<int, 3>& dice) {
    return std::accumulate(dice.begin(), dice.end(), 0);
}

/// "16 - 4 = 12", or "16" alone.
std::string score_of(const std::array<int, 3>& dice, int factors) {
    const int roll = sum_of(dice);
    if (factors == 0) return std::to_string(roll);
    return fmt::format("{} {} {} = {}", roll, factors < 0 ? '-' : '+', std::abs(factors), roll + factors);
}

/// Makes one entry from each kind of event. It takes only the turn from the position, which holds secrets.
struct Entries : EntryMaker<Phrases> {
    LogEntry operator()(const TurnBegan& event) const {
        return entry("turn", std::nullopt, rule::turn,
                     fmt::format("Turn {}: {}", event.number, say.time_of(event.number)));
    }

    LogEntry operator()(const InitiativeRolled& event) const {
        const auto throw_of = [&](Side side) {
            const int bonus = say.scenario.armies[side].initiative;
            return fmt::format("{} roll {}{}", say.army(side), event.die[side],
                               bonus == 0 ? "" : fmt::format(" + {}", bonus));
        };
        return entry("roll", event.winner, rule::initiative,
                     fmt::format("{} and {}: {} have the initiative", throw_of(Side::first), throw_of(Side::second),
                                 say.army(event.winner)),
                     {{"dice", event.die.values}});
    }

    LogEntry operator()(const goals::Announced& event) const {
        return goals::entry_for(
            {say.info,
             say.scenario.victory,
             {{say.army(Side::first), say.army(Side::second)}},
             [&](goals::Place place) { return say.scenario.objectives[static_cast<ObjectiveId>(place)].label; }},
            event);
    }

    LogEntry operator()(const Reported& event) const { return report_entry(say, event); }

    LogEntry operator()(const Moved& event) const {
        Units units;
        for (const Leg& leg : event.legs) units.add(leg.unit);
        const Side side = say.side_of(units.first());
        const bool one_division = (units - say.scenario.divisions[say.set_up(units.first()).division].units).empty();
        const std::string text =
            fmt::format(fmt::runtime(wording_of(event.how, event.rule)), say.army(side), say.names(units)) +
            (one_division ? ", at " + say.place(event.legs.front().to.pose.at) : "");
        return entry("move", side, event.rule, text,
                     {{"units", say.ids(units)}, {"legs", say.legs_json(event.legs)}, {"how", goings[event.how]}});
    }

    LogEntry operator()(const Fired& event) const {
        const int dice = event.shot.dice.total();
        const int needs = event.shot.needs.total();
        std::vector<bool> scored;
        scored.reserve(event.dice.size());
        for (const int die : event.dice)
            scored.push_back(needs <= 6 ? die >= needs : static_cast<int>(scored.size()) >= dice && die >= 4);
        const Side side = say.side_of(event.unit);
        const std::string text =
            fmt::format("{} fire {}at {} with {}: {} needing {}, for {}{}", say.army(side),
                        event.defensive ? "in defence " : "", say.name(event.target), say.name(event.unit),
                        counted(dice, "die", "dice"), needs > 6 ? "a 6 and then a 4" : std::to_string(needs),
                        event.losses == 0 ? "nothing" : counted(event.losses, "figure"),
                        event.shot.doubled && event.losses > 0 ? ", doubled on the ice" : "");
        return entry("fire", side, event.shot.doubled ? rule::ice_artillery : rule::fire, text,
                     {{"from", say.id(event.unit)},
                      {"to", say.id(event.target)},
                      {"dice", event.dice},
                      {"scored", scored},
                      {"working", shot_working(event.shot)}})
            .with_luck(side, dice, needs > 6 ? 1 / 12.0 : (7 - needs) / 6.0,
                       static_cast<int>(std::count(scored.begin(), scored.end(), true)));
    }

    LogEntry operator()(const MoraleTested& event) const {
        const Side side = say.side_of(event.unit);
        const std::string text =
            fmt::format("{} test the morale of {}{}: {}, {}{}", say.army(side), say.name(event.unit),
                        trials[event.trial], score_of(event.dice, event.factors.total()), nerves[event.result],
                        event.softened ? ", read milder for the ice alone" : "");
        return entry("morale", side, event.softened ? rule::ice_morale : rule::morale, text,
                     {{"units", say.ids({event.unit})},
                      {"dice", event.dice},
                      {"working", JsonList{Working("Added to the dice", event.factors)}}});
    }

    LogEntry operator()(const NerveSeen& event) const {
        const Side side = say.side_of(event.unit);
        return entry("morale", side, rule::morale,
                     fmt::format("{} test the morale of {}{}: {}", say.army(side), say.name(event.unit),
                                 trials[event.trial], nerves[event.result]),
                     {{"units", say.ids({event.unit})}});
    }

    LogEntry operator()(const Fought& event) const {
        JsonList dice;
        JsonList working;
        std::vector<std::string> scores;
        for (const std::size_t i : {0U, 1U}) {
            for (const int die : event.dice.at(i)) dice.add(die);
            working.add(Working(say.name(event.leads.at(i)), event.factors.at(i)));
            scores.push_back(fmt::format("{} ({})", say.name(event.leads.at(i)),
                                         score_of(event.dice.at(i), event.factors.at(i).total())));
        }
        const Side winner = say.side_of(event.leads.at(event.margin >= 0 ? 0 : 1));
        const std::string outcome =
            event.margin == 0 ? "a draw" : fmt::format("{} win by {}", say.army(winner), std::abs(event.margin));
        return entry(
            "melee", winner, rule::melee, fmt::format("melee, {} against {}: {}", scores[0], scores[1], outcome),
            {{"from", say.id(event.leads[0])}, {"to", say.id(event.leads[1])}, {"dice", dice}, {"working", working}});
    }

    LogEntry operator()(const FiguresLost& event) const {
        const Side side = say.side_of(event.unit);
        return entry("losses", side, event.rule,
                     fmt::format("{} lose {} of {}{}, leaving {}", say.army(side), counted(event.lost, "figure"),
                                 say.name(event.unit), event.rule == rule::ice ? " through the ice" : "", event.left),
                     {{"units", say.ids({event.unit})}, {"figures", event.left}});
    }

    /// A leader who comes on with his corps is nobody's successor.
    [[nodiscard]] const char* note_wording(const Noted& event) const {
        const Corps& corps = say.scenario.corps[say.scenario.leaders[event.about.leader].corps];
        const bool arrives = event.note == Note::leader_replaced && corps.arrives == say.position.turn.number;
        if (event.note == Note::leader_lost && event.number == 0) return "{leader} is lost";
        return arrives ? "{leader} arrives, with {unit}" : note_wordings[event.note];
    }

    /// What it does to the score, if anything.
    [[nodiscard]] std::string worth_of(const Noted& event) const {
        const auto worth = [&](int points, Side side) {
            return points == 0 ? "" : fmt::format(", worth {} to {}", counted(points, "point"), say.army(side));
        };
        if (event.note >= Note::destroyed && event.note <= Note::reported_lost)
            return worth(points_for(say.scenario, event.about.unit), enemy_of(event.side));
        if (event.note == Note::leader_lost)
            return worth(say.scenario.leaders[event.about.leader].points, enemy_of(event.side));
        if (event.note == Note::takes_objective)
            return ", worth " +
                   counted(say.scenario.objectives[static_cast<ObjectiveId>(event.number)].points, "point");
        const goals::Goal* exits = event.note == Note::exits ? exit_goal(say.scenario, event.side) : nullptr;
        if (exits == nullptr) return "";
        return fmt::format(": {} for each, up to {}", counted(static_cast<int>(exits->worth), "point"), exits->most);
    }

    [[nodiscard]] LogEntry leaving_sight(const Noted& event) const {
        const auto how = static_cast<Going>(event.number);
        const std::string going =
            fmt::format(fmt::runtime(wording_of(how, event.rule)), say.army(event.side), say.name(event.about.unit));
        return entry("out-of-sight", event.side, event.rule, going + ", out of sight",
                     {{"units", say.ids({event.about.unit})}, {"how", goings[how]}});
    }

    LogEntry operator()(const Noted& event) const {
        if (event.note == Note::leaves_sight) return leaving_sight(event);
        const Scenario& scenario = say.scenario;
        const auto corps =
            static_cast<CorpsId>(event.note == Note::freed || event.note == Note::released ? event.number : 0);
        const auto objective = static_cast<ObjectiveId>(event.note == Note::takes_objective ? event.number : 0);
        const std::string text =
            fmt::format(fmt::runtime(note_wording(event)), fmt::arg("army", say.army(event.side)),
                        fmt::arg("unit", say.name(event.about.unit)), fmt::arg("target", say.name(event.about.target)),
                        fmt::arg("leader", scenario.leaders[event.about.leader].label),
                        fmt::arg("division", scenario.divisions[event.about.division].label),
                        fmt::arg("corps", scenario.corps[corps].label),
                        fmt::arg("objective", scenario.objectives[objective].label), fmt::arg("n", event.number));
        JsonObject details{{"units", say.ids({event.about.unit})}};
        if (event.note == Note::takes_objective) details.add("objective", scenario.objectives[objective].name);
        const bool of_weather = event.note <= Note::mist_stays;
        return entry(kind_of(event.note), of_weather ? std::nullopt : std::optional(event.side), event.rule,
                     text + worth_of(event), details);
    }
};

}  // namespace

std::string Format::purpose(const Scenario& scenario, const ScenarioInfo& info, const Position& position, RuleId rule,
                            const Event& event) {
    const Phrases say{{scenario, position}, info};
    if (const auto* special = std::get_if<goals::Announced>(&event)) return special->words->name;
    if (const auto* fired = std::get_if<Fired>(&event); fired != nullptr && rule == rule::fire) {
        const int needs = fired->shot.needs.total();
        return fmt::format("fire at {} with {}, needing {}", say.name(fired->target), say.name(fired->unit),
                           needs > 6 ? "a 6 and then a 4" : std::to_string(needs));
    }
    if (const auto* test = std::get_if<MoraleTested>(&event); test != nullptr && rule == rule::morale)
        return fmt::format("the morale of {}{}", say.name(test->unit), trials[test->trial]);
    if (const auto* test = std::get_if<NerveSeen>(&event); test != nullptr && rule == rule::morale)
        return fmt::format("the morale of {}{}", say.name(test->unit), trials[test->trial]);
    if (const auto* fought = std::get_if<Fought>(&event); fought != nullptr && rule == rule::melee)
        return fmt::format("melee, {} against {}", say.name(fought->leads[0]), say.name(fought->leads[1]));
    if (const auto* lost = std::get_if<FiguresLost>(&event); lost != nullptr && rule == lost->rule)
        return fmt::format("the figures that {} loses{}", say.name(lost->unit),
                           rule == rule::ice ? " through the ice" : "");
    if (const auto* note = std::get_if<Noted>(&event); note != nullptr && rule == rule::emergency_square)
        return fmt::format("to get {} into square", say.name(note->about.unit));
    return "";
}

LogEntry Format::entry(const Scenario& scenario, const ScenarioInfo& info, const Position& after, const Event& event) {
    const Phrases say{{scenario, after}, info};
    return std::visit(Entries{{say}}, event);
}

}  // namespace vedette::table
