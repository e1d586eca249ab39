// Morale tests, the ponds, and the leaders' bonuses to both.
#include "rules/table/morale.hpp"

#include <fmt/format.h>

#include "companion/table/questions.hpp"
#include "formats/errors.hpp"
#include "rules/table/end_phase.hpp"
#include "rules/table/leaders.hpp"
#include "rules/table/losses.hpp"

namespace vedette::table {
namespace {

using companion::Bar;

constexpr Table<Nerve, std::string_view, 4> nerve_words{{"steady", "halt", "retreat", "rout"}};
constexpr Table<Nerve, const char*, 4> nerve_titles{{"Steady", "HALT", "RETREAT", "ROUT"}};
constexpr PerSide<RuleId> leaders_rule{{RuleId{"austerlitz.french-leaders"}, RuleId{"austerlitz.allied-leaders"}}};

struct Officers {
    LeaderId own;
    LeaderId of_cavalry;
    LeaderId chief;
};

Officers officers_of(const Battle& battle, UnitId unit) {
    const auto& leaders = battle.scenario.leaders;
    const Leaders& army = battle.scenario.leaders_of[battle.side_of(unit)];
    return {battle.position.leader_of[battle.set_up(unit).division],
            army.where([&](LeaderId id) { return leaders[id].leads_all_cavalry; }).first(),
            army.where([&](LeaderId id) { return leaders[id].corps == CorpsId::none; }).first()};
}

/// The unit, with the leaders and routers that the keys put near it.
UnitId set_out_tester(const Asked& asked, Stage& stage) {
    const UnitId unit = stage.place(asked, "unit", {Stage::middle, 0});
    const Officers officers = officers_of(stage.play, unit);
    if (asked.flag("leader")) {
        stage.place_leader(officers.own, Stage::middle);
        stage.place_leader(officers.of_cavalry, Stage::middle);
    }
    if (asked.flag("chief")) stage.place_leader(officers.chief, Stage::middle);
    const Side side = stage.play.side_of(unit);
    const MoraleChart& chart = stage.play.charts().morale;
    for (int i = 1; i <= asked.number("routers"); ++i) {
        const double ahead = std::min(2.0 * i, chart.panic_within + 1);
        stage.position.routing.add(stage.place_extra(side, Arm::infantry, {Stage::middle - Point{0, ahead}, 0}));
    }
    if (asked.flag("abreast")) stage.place_abreast(unit);
    if (asked.flag("cut-off")) stage.cut_off(unit);
    if (asked.flag("flank")) {
        // Abreast of its rear, and out of the way of a retreat.
        const Box& box = stage.position.boxes[unit];
        stage.place_extra(enemy_of(side), Arm::infantry, {{box.most.x + (chart.flank_within / 2), box.most.y}, 270});
    }
    stage.position.units[unit].fresh = asked.number("fresh");
    if (asked.number("fresh") > 0) stage.position.turn.bled.add(unit);
    return unit;
}

/// Has the referee test the unit on every throw of three dice, and adds each result's share of `weight`.
void add_every_throw(const Scenario& scenario, Position& position, UnitId unit, const Ordeal& ordeal, double weight,
                     std::vector<Bar>& bars) {
    constexpr int throws = 216;
    const std::uint8_t fresh = position.units[unit].fresh;
    for (int i = 0; i < throws; ++i) {
        const std::array dice{1 + (i % 6), 1 + (i / 6 % 6), 1 + (i / 36)};
        Chance chance(Key{});
        chance.supply(dice);
        Play play(scenario, position, chance, nullptr);
        bars[static_cast<std::size_t>(test_morale(play, unit, ordeal))].chance += weight / throws;
        position.units[unit].fresh = fresh;
    }
}

std::vector<Bar> nerve_bars() {
    std::vector<Bar> bars;
    bars.reserve(nerve_titles.values.size());
    for (const char* title : nerve_titles.values) bars.push_back({title});
    return bars;
}

void tell_test(const Stage& stage, Answer& answer) {
    for (const auto& told : stage.events) {
        const auto* test = std::get_if<MoraleTested>(&told.event);
        if (test == nullptr) continue;
        const int total = test->dice[0] + test->dice[1] + test->dice[2] + test->factors.total();
        answer.fact("rolled", {{"result", nerve_words[test->result]}});
        answer.result(fmt::format("{}, on a total of {}", nerve_titles[test->result], total), rule::morale);
        const Nerve thrown = stage.play.charts().morale.nerve_for(total);
        if (test->softened)
            answer.result(fmt::format("That is a {}, softened because only the ice has hurt it.", nerve_titles[thrown]),
                          rule::ice_morale);
    }
}

/// With the sheet's own rule in place of our general one.
Tally leadership_of(const Battle& battle, UnitId unit, int base) {
    const RuleId rule = leaders_rule[battle.side_of(unit)];
    Tally bonuses;
    add_leadership(battle.charts().morale, leadership_of(battle, unit), bonuses);
    Tally sum;
    sum.add(base, rule, "your own figure");
    for (const Term& term : bonuses.terms()) sum.add(term.amount, rule, term.what);
    return sum;
}

Ordeal ordeal_in(const Asked& asked, UnitId unit, Stage& stage) {
    constexpr std::array trials{Trial::end_of_turn, Trial::charged, Trial::closing, Trial::rally};
    Ordeal ordeal{trials.at(asked.number("test"))};
    if (ordeal.trial == Trial::rally) {
        if (stage.play.is(unit, Formation::garrison)) throw BadName("a routing unit holds no wood or village");
        impose(stage.play, unit, {stage.play.unit(unit).figures, State::routing});
    }
    if (ordeal.trial != Trial::charged && ordeal.trial != Trial::closing) return ordeal;
    const std::string& enemy = asked.text("enemy");
    const bool behind = asked.flag("flank") && ordeal.trial == Trial::charged;
    ordeal.opponents = {
        stage.place_extra(enemy_of(stage.play.side_of(unit)), enemy == "cavalry" ? Arm::cavalry : Arm::infantry,
                          behind ? Pose{Stage::middle + Point{0, 20}, 0} : Pose{Stage::middle - Point{0, 8}, 180},
                          enemy == "square" ? Formation::square : Formation::line)};
    return ordeal;
}

void answer_morale(const Setting& setting, const Asked& asked, Answer& answer) {
    Stage stage(setting.scenario, asked.text("roster"), answer.chance());
    Play& play = stage.play;
    const UnitId unit = set_out_tester(asked, stage);
    if (asked.has("base-factors")) {
        const Tally sum = leadership_of(play, unit, asked.number("base-factors"));
        answer.fact("factors", sum.total());
        answer.headline(fmt::format("{:+}, to read on your own morale table", sum.total()));
        return answer.working("Morale factors", sum);
    }
    const Ordeal ordeal = ordeal_in(asked, unit, stage);
    stage.position.units[unit].fresh = asked.number("fresh");
    const Tally factors = morale_factors(play, unit, ordeal);
    std::vector bars = nerve_bars();
    add_every_throw(stage.scenario, stage.position, unit, ordeal, 1, bars);
    answer.fact("factors", factors.total());
    answer.headline(
        fmt::format("Three dice {:+}: {} to be steady", factors.total(), companion::percent(bars[0].chance)));
    answer.cite(rule::morale);
    answer.working("Morale factors", factors);
    answer.odds("Result", bars);
    if (!answer.rolling()) return;

    Nerve result = Nerve::steady;
    answer.roll("Morale", 3, 0, [&] {
        if (ordeal.trial == Trial::rally) return try_to_rally(play, unit);
        result = test_morale(play, unit, ordeal);
    });
    tell_test(stage, answer);
    if (ordeal.trial == Trial::charged)
        return answer.result("What it may now do depends on who is charging it.", rule::reaction);
    suffer(play, unit, result, ordeal.opponents.first());
    stage.report(answer, ordeal.trial == Trial::rally ? rule::rally : rule::forced_move, {"fresh"});
}

void soften_own_result(const Asked& asked, Answer& answer) {
    const auto thrown = static_cast<Nerve>(asked.number("base-result"));
    const bool bled = asked.number("fresh") > 0;
    const Nerve result = bled ? thrown : softened(thrown);
    Tally steps;
    steps.add(static_cast<int>(thrown), rule::ice_morale, "your own result");
    steps.add(static_cast<int>(result) - static_cast<int>(thrown), rule::ice_morale, "only the ice has hurt it");
    answer.working("Steps worse than steady", steps);
    answer.fact("result", nerve_words[result]);
    answer.headline(result == thrown ? nerve_titles[result]
                                     : fmt::format("{}, softened from {}", nerve_titles[result], nerve_titles[thrown]));
    if (bled) answer.note("It has other losses, so nothing is softened.", rule::ice_morale);
}

void answer_pond(const Setting& setting, const Asked& asked, Answer& answer) {
    Stage stage(setting.scenario, asked.text("roster"), answer.chance());
    Play& play = stage.play;
    const UnitId unit = set_out_tester(asked, stage);
    stage.position.turn.on_ice.add(unit);
    answer.note("It loses a die of men, and tests morale unformed. It may neither double nor charge.", rule::ice);
    if (asked.has("base-result")) return soften_own_result(asked, answer);

    std::vector bars = nerve_bars();
    bars.push_back({"Destroyed"});
    for (int die = 1; die <= 6; ++die) {
        Position position = stage.position;
        Chance chance(Key{});
        chance.supply({&die, 1});
        Play trial(stage.scenario, position, chance, nullptr);
        lose_men_to_the_ice(trial, {unit});
        if (!position.on_table.has(unit)) {
            bars.back().chance += 1.0 / 6;
            continue;
        }
        add_every_throw(stage.scenario, position, unit, {}, 1.0 / 6, bars);
        if (die == 1 && !answer.rolling())
            answer.working("Morale factors, if one man is lost", morale_factors(trial, unit, {}));
    }
    if (bars.back().chance == 0) bars.pop_back();
    answer.headline(companion::percent(bars[0].chance + bars[1].chance) + " to be steady or only halted");
    answer.note(asked.number("fresh") > 0 ? "It has other losses, so nothing is softened."
                                          : "With no other losses, a RETREAT is a HALT and a ROUT a RETREAT.",
                rule::ice_morale);
    answer.cite(rule::morale);
    answer.odds("Result", bars);
    if (!answer.rolling()) return;

    answer.roll("Men lost to the ice", 1, 0, [&] { lose_men_to_the_ice(play, {unit}); });
    if (!stage.position.on_table.has(unit)) {
        answer.fact("rolled", {{"result", "destroyed"}});
        return stage.report(answer, rule::destroyed, {"fresh"});
    }
    answer.working("Morale factors", morale_factors(play, unit, {}));
    Nerve result = Nerve::steady;
    answer.roll("Morale", 3, 0, [&] { result = test_morale(play, unit, {}); });
    tell_test(stage, answer);
    suffer(play, unit, result, UnitId::none);
    stage.report(answer, rule::ice, {"fresh"});
}

void answer_leaders(const Setting& setting, const Asked& asked, Answer& answer) {
    Stage stage(setting.scenario, "", answer.chance());
    const Play& play = stage.play;
    const UnitId unit = stage.scenario.units.named(asked.text("unit"));
    stage.position.put(stage.scenario, unit,
                       {{Stage::middle, 0}, play.is(unit, Arm::artillery) ? Formation::unlimbered : Formation::line});
    const Officers officers = officers_of(play, unit);
    const RuleId rule = leaders_rule[play.side_of(unit)];
    Leaders told;
    for (const auto& [key, id] :
         {std::pair("leader", officers.own), {"cavalry-leader", officers.of_cavalry}, {"chief", officers.chief}}) {
        if (id == LeaderId::none) continue;
        if (asked.has(key)) stage.place_leader(id, Stage::middle - Point{0, asked.decimal(key)});
        const LeaderSetUp& leader = stage.scenario.leaders[id];
        const bool helps = inspires(play, id, unit);
        if (told.has(id) || (!helps && id == officers.of_cavalry && !asked.has(key))) continue;
        told.add(id);
        const MoraleChart& chart = play.charts().morale;
        const int adds = id == officers.chief ? chart.commander_in_chief : chart.leader;
        answer.note(helps ? fmt::format("{} gives it {:+} within {:g} inches.", leader.label, adds, leader.range)
                          : leader.label + " gives this unit nothing.",
                    rule);
    }
    const Tally bonus = leadership_of(play, unit, 0);
    answer.fact("bonus", bonus.total());
    answer.headline(bonus.total() == 0 ? "No bonus" : fmt::format("{:+} to its morale", bonus.total()));
    answer.working("Bonus", bonus);
}

}  // namespace

std::vector<companion::Question> morale_questions(const Scenario& scenario, const ScenarioInfo& info) {
    using companion::choice_key;
    using companion::choices_of;
    using companion::flag_key;
    using companion::number_key;
    const MoraleChart& chart = scenario.charts->morale;
    const auto tester = [&](const char* fresh, std::initializer_list<companion::Key> more) {
        std::vector keys = unit_keys(scenario, info, "unit", "Unit", Side::first);
        keys.insert(
            keys.end(),
            {number_key("fresh", fresh, 0, max_figures, 0).explained("They must be off the roster already.").of("unit"),
             flag_key("leader", "Its leader is in range")
                 .explained("For cavalry that may be the army’s cavalry commander.")
                 .of("unit"),
             flag_key("chief", "The commander-in-chief is in range").of("unit"),
             flag_key("abreast", "A formed battalion is abreast of it").of("unit"),
             flag_key("cut-off", "It is cut off from its division")
                 .explained(fmt::format(
                     "It is not in a body of half the division or more, each within {:g} inches of the next.",
                     chart.in_touch_within))
                 .of("unit"),
             flag_key("flank", "A formed enemy is on its flank").rare(),
             number_key("routers", fmt::format("Friends routing within {:g} inches", chart.panic_within), 0,
                        chart.friends_routing.most_times, 0)
                 .rare(),
             roster_key()});
        keys.insert(keys.end(), more);
        return keys;
    };
    std::vector pond = tester("Other losses this turn",
                              {choice_key("base-result", "Morale result by your own rules", choices_of(nerve_words), "")
                                   .blank_for("None")
                                   .explained("It is softened if the rule allows.")
                                   .base()});
    companion::Key& ground = *std::ranges::find(pond, "unit-ground", &companion::Key::name);
    ground = choice_key(ground.name, ground.label, choices_of({"pond"}), "pond").rare();
    const auto inches = [](const char* name, const char* label) {
        return companion::decimal_key(name, label, 0, static_cast<int>(Stage::middle.x * 2)).of("unit");
    };
    const Setting setting{scenario, info};
    return {{"morale",
             "Morale",
             "A morale test, or an attempt to rally",
             tester("Figures lost this turn",
                    {choice_key("test", "Why it tests", choices_of({"end-of-turn", "charged", "closing", "rally"}),
                                "end-of-turn"),
                     choice_key("enemy", "Enemy in a charge", choices_of({"infantry", "cavalry", "square"}), "infantry")
                         .rare(),
                     number_key("base-factors", "Factors by your own rules", -99, 99)
                         .explained("Without leaders, whose bonuses are then added.")
                         .base()}),
             setting.with(answer_morale),
             {6}},
            {"pond", "Ponds", "A turn on the ice, with its softened morale", pond, setting.with(answer_pond), {6}},
            {"leaders",
             "Leaders",
             "What its leaders add to a unit",
             {unit_key(scenario, info, "unit", "Unit", Side::first),
              inches("leader", "Inches to its own leader").explained("Leave blank whoever is far off."),
              inches("cavalry-leader", "Inches to the cavalry commander"),
              inches("chief", "Inches to the commander-in-chief")},
             setting.with(answer_leaders)}};
}

}  // namespace vedette::table
