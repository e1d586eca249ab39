// The refit's smaller sums.
#include <fmt/format.h>

#include "companion/area/questions.hpp"
#include "companion/area/stage.hpp"
#include "formats/view/area/phrases.hpp"
#include "rules/area/activation.hpp"
#include "rules/area/bridges.hpp"
#include "rules/area/command.hpp"
#include "rules/area/dice.hpp"

namespace vedette::area {
namespace {

constexpr RuleId extra_step_rule{"friedland.steps"};
constexpr RuleId exempt_rule{"borodino.24th-25th"};
constexpr RuleId borrowed_rule{"borodino.ground"};
constexpr RuleId wings_rule{"friedland.25.6-activation"};
constexpr RuleId ratings_rule{"friedland.25.0"};

void answer_halve(const Scenario& scenario, const Asked& asked, Answer& answer) {
    Stage stage(scenario, Side::first);
    stage.position.combat.kind = Fight::assault;
    const Piece defender = stage.add(Kind::infantry, Role::defender, Stage::target, {{1, 1}});
    stage.scenario.pieces[defender].traits[Trait::steadfast] = asked.flag("grenadiers-defend");
    stage.muster();
    const Pool pool = pool_of(stage.battle(), stage.position.combat, Role::defender, {asked.decimal("dice")});
    answer.fact("dice", pool.dice());
    answer.headline(counted(pool.dice(), "die", "dice"));
    answer.working("Dice to roll", pool.strength);
}

void answer_extra_step(const Scenario& scenario, const Asked& asked, Answer& answer) {
    const Step last{asked.number("sp"), asked.number("morale"), asked.text("counter") == "long"};
    const auto extra = extra_step(last);
    answer.fact("extra_step",
                extra ? std::optional(JsonObject{{"sp", extra->sp}, {"morale", extra->morale}}) : std::nullopt);
    answer.headline(extra ? "An extra step of " + step_text(*extra) : "No extra step");
    answer.note(extra          ? "Mark it with a PIN counter, and count that as a step lost when it goes."
                : last.is_long ? "The unit is too small."
                               : "A unit whose last step is a small counter has none.",
                extra_step_rule);
    if (const Pieces& exempt = scenario.with_trait[Trait::no_extra_step]; extra && !exempt.empty())
        answer.note(fmt::format("There is none for {}.", labels_of(scenario, exempt)), exempt_rule);
    const auto show = [&](const char* title, int before, int after) {
        Tally sum;
        sum.add(before, extra_step_rule, "the last printed step");
        sum.add(after - before, extra_step_rule, extra ? "for the extra step" : "no step follows it");
        answer.working(title, sum);
    };
    show("SP", last.sp, extra ? extra->sp : 0);
    if (extra) show("Morale", last.morale, extra->morale);
}

void answer_stacking(const Scenario& scenario, const Asked& asked, Answer& answer) {
    Stage stage(scenario, Side::first);
    stage.ground(Stage::target).stacking = asked.number("value");
    stage.position.load[Stage::target] = {
        static_cast<std::int16_t>(asked.number("sp")), static_cast<std::uint8_t>(asked.number("long")),
        static_cast<std::uint8_t>(asked.flag("one-unit") && asked.number("long") < 2 ? 1 : 2)};
    const Battle battle = stage.battle();
    const Stacking& limits = battle.limits(Stage::target);
    const bool legal = !battle.over_limit(Stage::target);
    const bool dense = battle.dense(Stage::target);
    answer.fact("legal", legal);
    answer.fact("dense", dense);
    answer.headline(fmt::format("{}, {}", legal ? "Within the limit" : "Overstacked",
                                dense ? (legal ? "but dense" : "and dense") : "and not dense"));
    answer.note(
        fmt::format("It holds {} SP and {}, and is dense from {} SP. Count before halving, and without lancer bonuses.",
                    limits.most_sp, counted(limits.most_long, "long counter"), limits.dense_at),
        rule::stacking);
    if (borrows_from_friedland(scenario)) answer.note("The refit gives no limits for this battle.", borrowed_rule);
    const auto show = [&](const char* title, int limit, int there) {
        Tally room;
        room.add(limit, rule::stacking, "the limit");
        room.add(-there, rule::stacking, "in the area");
        answer.working(title, room);
    };
    show("Room for SP", limits.most_sp, asked.number("sp"));
    show("Room for long counters", limits.most_long, asked.number("long"));
}

Crossing first_crossing(const Map& map, bool pontoon) {
    return map.crossings.ids().where([&](Crossing id) { return map.crossings[id].pontoon == pontoon; }).first();
}

void answer_shelling(const Scenario& scenario, const Asked& asked, Answer& answer) {
    const CrossingSetUp& bridge =
        scenario.map.crossings[first_crossing(scenario.map, asked.text("bridge") == "pontoon")];
    const RuleId rule = bridge.pontoon ? rule::pontoon_fire : rule::bridge_fire;
    const int sp = asked.number("sp");
    const int needed = bridge.hits_to_destroy - asked.number("damage");
    Tally dice;
    dice.add(sp, rule, "a die for each SP");
    dice.at_most(shelling_dice(scenario.series, sp), rule, "halved, by the option");
    answer.working("Dice", dice);
    const Distribution hits = shelling_odds(dice.total());
    const double destroyed = needed <= 0 ? 1 : hits.chance_of_at_least(needed);
    answer.fact("dice", dice.total());
    answer.fact("destroyed", destroyed);
    if (needed <= 0) return answer.headline("It is destroyed already");
    answer.headline(
        fmt::format("{}: {} to destroy it", counted(dice.total(), "die", "dice"), companion::percent(destroyed)));
    answer.note(
        fmt::format("Throw each 6 again, and an even number is a hit. It takes {}.", counted(needed, "more hit")),
        rule);
    answer.odds("Hits", hits);
    if (!answer.rolling()) return;

    Stage stage(scenario, Side::first);
    const Crossing crossing = stage.scenario.map.crossings.add(bridge);
    const Piece guns = stage.add(Kind::artillery, Role::attacker, Stage::lead, {{sp, 1}});
    stage.muster();
    stage.position.damage[crossing] = asked.number("damage");
    Events<Event> events;
    Play play(stage.scenario, stage.position, answer.chance(), &events);
    const int thrown = dice.total() + answer.coming(dice.total(), 6);
    answer.roll("The guns, and then each 6 again", thrown, 0, [&] { shell(play, crossing, {guns}); });
    const auto& rolled = std::get<Shelled>(events.front().event);
    std::vector<bool> scored;
    scored.reserve(rolled.dice.size());
    for (const int die : rolled.dice)
        scored.push_back(std::ssize(scored) < rolled.first_throw ? die == 6 : die % 2 == 0);
    answer.mark_hits(scored);
    answer.fact("rolled", {{"hits", rolled.hits}});
    answer.result(!play.stands(crossing) ? "It is destroyed"
                  : rolled.hits > 0      ? "A hit: mark it with a PIN counter"
                                         : "No hit",
                  rule);
    if (rolled.hits > 0 && play.stands(crossing))
        answer.offer("Note the hit", {{"damage", std::to_string(stage.position.damage[crossing])}});
}

void answer_activation(const Scenario& rules, const Asked& asked, Answer& answer) {
    Scenario scenario = rules;
    Position position = Rules::set_up(scenario);
    position.turn.number = asked.number("turn");
    const Battle battle{scenario, position};
    const auto side = static_cast<Side>(asked.number("side"));
    const Piece commander = command_of(battle, side).commander;
    const RuleId rated = borrows_from_friedland(scenario) ? rule::activation : ratings_rule;
    Tally rating;
    rating.add(scenario.pieces[commander].ratings.initiative, rated, "the commander’s initiative");
    if (asked.has("initiative") && commander != Piece::none) {
        rating.add(asked.number("initiative") - rating.total(), rated, "to the rating that you gave");
        scenario.pieces[commander].ratings.initiative = rating.total();
    }
    rating.add(army_initiative(battle, side) - rating.total(), rule::night, "at night");
    answer.working("Initiative", rating);

    std::array<Go, 6> table = activation_table(battle, side);
    if (asked.has_any("first") && asked.flag("first")) table = for_a_first_activation(scenario.series, table);
    const bool wings = goes_by_wings(table);
    const RuleId rule = wings ? wings_rule : rule::activation;
    std::vector<companion::Bar> bars;
    std::vector<std::string> faces;
    for (const Go& go : table) {
        faces.push_back(go_label(go, wings));
        if (bars.empty() || bars.back().label != faces.back()) bars.push_back({faces.back()});
        bars.back().chance += 1.0 / 6;
    }
    const auto goes = std::ranges::count_if(table, [](const Go& go) { return go.count > 0; });
    answer.fact("table", faces);
    answer.headline(
        fmt::format("{}: {} in 6 to activate",
                    commander == Piece::none ? scenario.armies[side].title : scenario.pieces[commander].label, goes));
    for (std::size_t i = 0; i < faces.size(); ++i) answer.note(fmt::format("On a {}: {}", i + 1, faces[i]), rule);
    if (!command_of(battle, side).table.contains(army_initiative(battle, side)))
        answer.note("The table has no row for that rating, so the nearest is used.", rule);
    answer.odds("Activated", bars);
    if (!answer.rolling()) return;

    int die = 0;
    answer.roll("Activation", 1, 0, [&] { die = answer.chance().roll(6, side, rule); });
    answer.fact("rolled", faces.at(die - 1));
    answer.result(faces.at(die - 1), rule);
    if (table.at(die - 1).stalls) answer.result("Mark one division as activated. It does nothing.", rule::stall);
}

}  // namespace

bool goes_by_wings(const std::array<Go, 6>& table) {
    return table.front().scope == Scope::formation && std::ranges::count(table, Scope::division, &Go::scope) > 0;
}

std::string go_label(const Go& go, bool wings) {
    if (go.count == 0) return go.stalls ? "A division stalls" : "Nothing";
    return wings && go.scope == Scope::formation ? counted(go.count, "Wing") : go_text(go);
}

std::vector<companion::Question> refit_questions(const Scenario& scenario, const ScenarioInfo& info) {
    using companion::choice_key;
    using companion::choices_of;
    using companion::flag_key;
    using companion::number_key;
    const auto on = [&scenario](auto reply) {
        return [&scenario, reply](const Asked& asked, Answer& answer) { reply(scenario, asked, answer); };
    };
    const std::vector halving{
        companion::decimal_key("dice", "Dice before halving", 0, 999, 10),
        flag_key("grenadiers-defend", "Steadfast Grenadiers are defending")
            .listed_if(!borrows_from_friedland(scenario) || !scenario.with_trait[Trait::steadfast].empty())};
    std::vector<companion::Question> questions{
        {"activation",
         "Activation",
         "What the army commander’s roll activates",
         {side_key(info, "Army", Side::second),
          number_key("turn", "Turn", 1, scenario.turns, 1)
              .explained("It matters at night, and when the command changes hands."),
          number_key("initiative", "Commander’s initiative", 1, 6)
              .blank_for("His own")
              .explained("For a replacement, or a rating of your own.")
              .base()},
         on(answer_activation),
         {6}},
        {"halve", "Halve", "Halve the dice that your rulebook gives", halving, on(answer_halve)},
        {"extra-step",
         "Extra step",
         "The step that follows a unit’s last printed one",
         {number_key("sp", "SP of its last step", 1, 99, 6), number_key("morale", "Its morale", 1, 9, 3),
          choice_key("counter", "That counter", choices_of({"long", "small"}), "long")},
         on(answer_extra_step)},
        {"stacking",
         "Stacking",
         "Whether an area is within its limit, and whether it is dense",
         {choice_key("value", "Stacking value", choices_from(scenario.map.stacking),
                     scenario.map.stacking.front().name),
          number_key("sp", "SP in the area", 0, 999, 0), number_key("long", "Long counters", 0, 99, 0),
          flag_key("one-unit", "It is all one unit").rare()},
         on(answer_stacking)}};
    if (scenario.series.sure_first_activation)
        questions.front().keys.push_back(flag_key("first", "It has activated nothing yet this turn"));
    std::vector<companion::Choice> bridges;
    std::vector<std::string> targets;
    if (const Crossing id = first_crossing(scenario.map, false); id != Crossing::none) {
        const std::string& label = scenario.map.crossings[id].label;
        bridges.push_back({borrows_from_friedland(scenario) ? "road" : "town", capitalised(label)});
        targets.push_back("the " + label);
    }
    if (first_crossing(scenario.map, true) != Crossing::none) {
        bridges.push_back({"pontoon", "Pontoon"});
        targets.emplace_back("a pontoon");
    }
    if (bridges.empty()) return questions;
    questions.push_back({"bridge",
                         "Bridges",
                         "Fire on " + listed(targets, "or"),
                         {number_key("sp", "Artillery SP", 0, 200, 6),
                          choice_key("bridge", "Bridge", bridges, bridges[0].value).as_subject(),
                          number_key("damage", "Hits it has taken", 0, 2, 0).of("bridge")},
                         on(answer_shelling),
                         {6}});
    return questions;
}

}  // namespace vedette::area
