// The clock, the mist, and the tactical marches that the mist forbids.
#include <fmt/format.h>

#include "companion/table/questions.hpp"
#include "formats/view/table/phrases.hpp"
#include "rules/table/march.hpp"
#include "rules/table/sight.hpp"
#include "rules/table/turn.hpp"

namespace vedette::table {
namespace {

/// A blank turn is a clear day.
void set_clock(const Scenario& scenario, const Asked& asked, Position& position) {
    position.turn.number = asked.has("turn") ? asked.number("turn") : scenario.turns;
    position.mist_lifted = !asked.has("turn") || scenario.mist.periods.empty() ||
                           (asked.has("lifted-on") && asked.number("lifted-on") <= position.turn.number);
    if (mist_now({scenario, position}).lifts_on >= mist_die) position.mist_lifted = true;
}

void answer_mist(const Setting& setting, const Asked& asked, Answer& answer) {
    Position position;
    FractionTally percent;
    std::vector<companion::Bar> bars;
    double lying = setting.scenario.mist.periods.empty() ? 0 : 1;
    for (position.turn.number = 1; position.turn.number <= asked.number("turn") && lying > 0; ++position.turn.number) {
        const double lifts = lying * mist_chance({setting.scenario, position}) / mist_die;
        if (lifts == 0) continue;
        const bool now = position.turn.number == asked.number("turn");
        percent.add(100 * lifts, rule::lifting, now ? "on this turn" : "on an earlier turn");
        bars.push_back({std::to_string(position.turn.number), lifts});
        lying -= lifts;
    }
    if (lying > 0) bars.push_back({"Later", lying});
    answer.fact("lifted", 1 - lying);
    answer.headline(
        fmt::format("{} that it has lifted by turn {}", companion::percent(1 - lying), asked.number("turn")));
    answer.working("Chances in a hundred", percent);
    if (!bars.empty()) answer.odds("The turn on which it lifts", bars);
}

void tell_of_reserves(const Battle& battle, Answer& answer) {
    const Scenario& scenario = battle.scenario;
    JsonList free;
    for (const CorpsId id : scenario.corps.ids()) {
        const Corps& corps = scenario.corps[id];
        if (corps.arrives == battle.position.turn.number) answer.note(corps.label + " arrives.", {"austerlitz.davout"});
        if (corps.frozen_until == 0) continue;
        const UnitId unit =
            scenario.units.ids().where([&](UnitId each) { return &scenario.corps_of(each) == &corps; }).first();
        const RuleId rule{corps.side == Side::first ? "austerlitz.french-guard" : "austerlitz.allied-guard"};
        const bool held = battle.frozen(unit);
        free.add({{"corps", corps.label}, {"free", !held}});
        const std::string unless =
            corps.freed_within > 0 ? fmt::format(", unless an enemy comes within {:g} inches", corps.freed_within) : "";
        answer.note(held ? fmt::format("The {} is held until turn {}{}.", corps.label, corps.frozen_until + 1, unless)
                         : "The " + corps.label + " is free to move.",
                    rule);
    }
    answer.fact("guards", free);
}

void roll_the_mist(Play& play, Answer& answer) {
    const int chance = mist_chance(play);
    if (chance == 0) return;
    answer.note(fmt::format("Roll for the mist as the turn begins: it lifts on {} or less, out of 100.", chance),
                rule::lifting);
    answer.odds("The mist", {{"Lifts", 1.0 * chance / mist_die}, {"Stays", 1 - (1.0 * chance / mist_die)}});
    if (!answer.rolling()) return;
    answer.roll("The mist, from 1 to 100", 1, 0, [&] { roll_for_mist(play); });
    answer.fact("rolled", {{"lifted", play.position.mist_lifted}});
    answer.result(play.position.mist_lifted ? "The mist lifts" : "The mist stays", rule::lifting);
}

void answer_clock(const Setting& setting, const Asked& asked, Answer& answer) {
    const Scenario& scenario = setting.scenario;
    Position position;
    Play play(scenario, position, answer.chance(), nullptr);
    set_clock(scenario, asked, position);
    if (asked.flag("threatened"))
        position.freed = scenario.corps.ids().where([&](CorpsId id) { return scenario.corps[id].freed_within > 0; });
    const int turn = position.turn.number;
    const std::string time = Phrases{{scenario, position}, setting.info}.time_of(turn);
    answer.headline(fmt::format("Turn {} of {}, {}", turn, scenario.turns, time));
    Tally minutes;
    minutes.add((turn - 1) * scenario.minutes_per_turn, {"austerlitz.1"}, "the turns gone by");
    answer.working("Minutes since the battle began", minutes);
    const bool misty = !position.mist_lifted;
    roll_the_mist(play, answer);

    const MistPeriod now = mist_now(play);
    answer.fact("time", time);
    answer.fact("sight", null_unless(!position.mist_lifted, scenario.mist.sight));
    answer.fact("doubling", now.doubling);
    answer.fact("marches", now.marches);
    answer.note(position.mist_lifted ? "The day is clear."
                                     : fmt::format("Mist: nobody sees beyond {:g} inches.", scenario.mist.sight),
                rule::mist);
    answer.note(fmt::format("Doubling is {}. Tactical marches are {}.", now.doubling ? "allowed" : "forbidden",
                            now.marches ? "allowed" : "forbidden"),
                rule::lifting);
    tell_of_reserves(play, answer);
    companion::Keys next{{"turn", std::to_string(turn + 1)}};
    if (misty && position.mist_lifted) {
        next["lifted-on"] = std::to_string(turn);
        answer.offer("Note that it has lifted", {{"lifted-on", std::to_string(turn)}});
    }
    if (turn < scenario.turns) answer.offer("Next turn", next);
}

Units set_out_column(const Asked& asked, Stage& stage) {
    const std::string& arm = asked.text("arm");
    const bool mounted = arm == "cavalry" || arm == "horse-artillery";
    Units force;
    const auto add = [&](Arm of, Formation formation) {
        const UnitId id =
            stage.place_extra(Side::first, of, {Stage::middle + Point{2.0 * force.size(), 0}, 0}, formation);
        force.add(id);
        return id;
    };
    for (int i = 0; i < (mounted ? 1 : asked.number("battalions")); ++i)
        add(mounted ? Arm::cavalry : Arm::infantry, Formation::route);
    if (arm.ends_with("artillery")) {
        const auto& types = stage.scenario.types;
        const UnitId battery = add(Arm::artillery, Formation::limbered);
        for (std::size_t i = 0; i < types.size(); ++i) {
            if (types[i].arm == Arm::artillery && types[i].mounted == mounted) stage.scenario.units[battery].type = i;
        }
    }
    if (!asked.flag("column"))
        stage.position.put(stage.scenario, force.first(), {{Stage::middle, 0}, Formation::column});
    if (asked.flag("shelled")) stage.position.shelled_last_turn = force;
    if (asked.has("enemy"))
        stage.place_extra(Side::second, Arm::infantry, {Stage::middle - Point{0, asked.decimal("enemy")}, 180});
    return force;
}

void answer_march(const Setting& setting, const Asked& asked, Answer& answer) {
    Stage stage(setting.scenario, "", answer.chance());
    const Play& play = stage.play;
    set_clock(setting.scenario, asked, stage.position);
    const Units force = set_out_column(asked, stage);
    FractionTally inches;
    const auto add = [&](bool by_road, const char* what) {
        inches.add(march_allowance(play, force, by_road) - inches.total(), rule::march_distance, what);
    };
    add(false, "for its arm");
    add(asked.flag("road"), "wholly by road");
    if (asked.flag("general"))
        stage.place_leader(stage.position.leader_of[play.set_up(force.first()).division], Stage::middle);
    add(asked.flag("road"), "with its general");
    answer.working("Inches", inches);
    answer.fact("inches", inches.total());
    const Refusal bar = bar_to_march(play, force);
    answer.fact("legal", !bar);
    answer.headline(bar ? "No tactical march" : fmt::format("It may march {:g} inches", inches.total()));
    if (bar)
        return answer.note(capitalised(fmt::format(fmt::runtime(bar.reason), bar.inches[0], bar.inches[1])) + ".",
                           bar.rule);
    if (asked.text("arm").ends_with("artillery"))
        answer.note("Guns march only beside four battalions or a cavalry regiment.", rule::march_force);
    answer.note(fmt::format("It must stay over {:g} inches from any formed enemy in sight.", march_limit),
                rule::march_enemy);
}

}  // namespace

std::vector<companion::Question> day_questions(const Scenario& scenario, const ScenarioInfo& info) {
    using companion::flag_key;
    using companion::number_key;
    const Setting setting{scenario, info};
    const companion::Key lifted =
        number_key("lifted-on", "The mist lifted on turn", 1, scenario.turns).explained("Blank while it lies.").kept();
    return {{"march",
             "March",
             "Whether a tactical march is legal, and how far it goes",
             {companion::choice_key("arm", "Force",
                                    companion::choices_of({"infantry", "cavalry", "foot-artillery", "horse-artillery"}),
                                    "infantry"),
              flag_key("road", "Wholly by road"), flag_key("general", "Its general goes with it"),
              flag_key("column", "All formed, in column of route", true), flag_key("shelled", "Under artillery fire"),
              number_key("battalions", "Battalions, if on foot", 1, static_cast<int>(max_division_size) - 1, 4),
              companion::decimal_key("enemy", "Inches to a formed enemy", 0, static_cast<int>(2 * Stage::middle.x))
                  .explained("The nearest in the open. Blank for none."),
              number_key("turn", "Turn", 1, scenario.turns)
                  .explained("It is the clock’s. With none, the day is clear.")
                  .kept(),
              lifted.rare()},
             setting.with(answer_march)},
            {"mist",
             "Mist",
             "The chance that the mist has lifted by a turn",
             {number_key("turn", "Turn", 1, scenario.turns, 1)},
             setting.with(answer_mist)},
            {"clock",
             "Clock",
             "The turn, the mist, what is allowed, and which guards are free",
             {number_key("turn", "Turn", 1, scenario.turns, 1).kept(), lifted,
              flag_key("threatened", "An enemy has come near enough to free a held corps").kept()},
             setting.with(answer_clock),
             {mist_die},
             true}};
}

}  // namespace vedette::table
