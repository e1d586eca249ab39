// The tally of banners, and what follows from destroying the bridge.
#include <fmt/format.h>

#include "companion/hex/questions.hpp"
#include "companion/special_rules.hpp"
#include "formats/errors.hpp"
#include "formats/view/hex/phrases.hpp"
#include "rules/hex/demolition.hpp"
#include "rules/hex/victory.hpp"

namespace vedette::hex {
namespace {

int units_of(const Scenario& scenario, Side side) {
    return static_cast<int>(std::ranges::count(scenario.units, side, &UnitSetUp::side));
}

std::vector<LeaderId> leaders_of(const Scenario& scenario, Side side, bool sudden_death) {
    std::vector<LeaderId> leaders;
    for (std::size_t i = 0; i < scenario.leaders.size(); ++i) {
        const auto id = static_cast<LeaderId>(i + 1);
        if (scenario.leaders[i].side == side && scenario.stakes.fatal.has(piece_of(id)) == sudden_death)
            leaders.push_back(id);
    }
    return leaders;
}

/// The goal that an army's key stands for: `exits`, `units` or `leaders`. Null if it scores nothing so.
const goals::Goal* plain_goal(const Scenario& scenario, Side side, std::string_view key) {
    for (const goals::Goal& goal : scenario.victory.goals) {
        if (goal.side == side && goal.key == key) return &goal;
    }
    return nullptr;
}

bool has_objectives(const Scenario& scenario) {
    return std::ranges::any_of(scenario.victory.goals,
                               [](const goals::Goal& goal) { return goal.words->rule() == rule::objectives; });
}

std::vector<companion::Key> tally_keys(const Scenario& scenario, const ScenarioInfo& info, Side side) {
    using companion::number_key;
    const std::string& name = info.sides[side];
    const std::string nation = capitalised(name);
    const int units = units_of(scenario, side);
    std::vector<companion::Key> keys;
    if (!scenario.armies[side].exits.empty())
        keys.push_back(number_key(name + "-exits", nation + " units off by the exit", 0, units, 0).kept());
    keys.push_back(number_key(name + "-units", nation + " units destroyed", 0, units, 0).kept());
    const auto leaders = static_cast<int>(leaders_of(scenario, side, false).size());
    keys.push_back(number_key(name + "-leaders", nation + " leaders killed", 0, leaders, 0).kept());
    if (scenario.muster && scenario.muster->side == side && scenario.scores_for_units[enemy_of(side)])
        keys[keys.size() - 2].help = "Leave out Cossacks, who are worth no banner.";
    return keys;
}

struct Losses {
    int exits = 0;
    int units = 0;
    int leaders = 0;
};

Losses losses_in(const Scenario& scenario, const ScenarioInfo& info, const Asked& asked, Side side) {
    const std::string& name = info.sides[side];
    const Losses losses{scenario.armies[side].exits.empty() ? 0 : asked.number(name + "-exits"),
                        asked.number(name + "-units"), asked.number(name + "-leaders")};
    if (losses.exits + losses.units > units_of(scenario, side)) {
        throw BadName(fmt::format("the {} have only {} units, and the tally accounts for {}",
                                  scenario.armies[side].title, units_of(scenario, side), losses.exits + losses.units));
    }
    return losses;
}

Working banners_for(const Scenario& scenario, Side side, int exits, const Losses& enemy) {
    Working banners("Banners for the " + scenario.armies[side].title);
    const auto add = [&](const char* key, int count, RuleId rule, const char* what) {
        if (const goals::Goal* goal = plain_goal(scenario, side, key)) banners.add(goal->points_for(count), rule, what);
    };
    add("exits", exits, rule::exit, "units off by the exit");
    add("units", enemy.units, rule::banners, "enemy units destroyed");
    add("leaders", enemy.leaders, plain_goal(scenario, side, "units") != nullptr ? rule::banners : rule::no_banner,
        "enemy leaders killed");
    return banners;
}

/// The goals that a leader's `sudden-death` stands for.
std::vector<const goals::Goal*> sudden_deaths(const Scenario& scenario) {
    std::vector<const goals::Goal*> all;
    for (const goals::Goal& goal : scenario.victory.goals) {
        if (goal.words->rule() == rule::sudden_death) all.push_back(&goal);
    }
    return all;
}

void tell_of_counters(const Scenario& scenario, const ScenarioInfo& info, const Asked& asked, Side side,
                      Answer& answer) {
    const Army& army = scenario.armies[side];
    const auto tell = [&](const char* key, const char* what, RuleId rule) {
        answer.note(fmt::format("The {} have {}.", army.title, counted(asked.number(info.sides[side] + key), what)),
                    rule);
    };
    if (army.iron_will > 0) tell("-iron-will", "Iron Will counter", rule::iron_will);
    if (army.guerrillas) tell("-guerrillas", "guerrilla counter", rule::guerrillas);
}

void answer_banners(const Scenario& scenario, const ScenarioInfo& info, const Asked& asked, Answer& answer) {
    std::vector<std::string> scores;
    std::vector<Side> winners;
    JsonObject totals;
    for (const Side side : both_sides) {
        const Army& army = scenario.armies[side];
        const Losses own = losses_in(scenario, info, asked, side);
        const Losses enemy = losses_in(scenario, info, asked, enemy_of(side));
        Working banners = banners_for(scenario, side, own.exits, enemy);
        if (has_objectives(scenario))
            banners.add(asked.number(info.sides[side] + "-objectives"), rule::objectives, "objectives");
        companion::add_own_goals(scenario.victory, info, asked, side, 1, banners);
        answer.working(banners);
        const auto total = static_cast<int>(banners.total);
        totals.add(info.sides[side], total);
        scores.push_back(fmt::format("{} {} of {}", army.title, total, army.banners_to_win));
        if (total >= army.banners_to_win) winners.push_back(side);
        if (enemy.units > 0 && !scenario.scores_for_units[side])
            answer.note(fmt::format("The {} win no banner for a unit destroyed.", army.title), rule::no_banner);
        tell_of_counters(scenario, info, asked, side, answer);
    }
    for (const Side side : both_sides) {
        const goals::Goal* goal = companion::own_sudden_win(scenario.victory, info, asked, side);
        if (goal == nullptr) continue;
        winners = {side};
        answer.note(goal->words->text, goal->words->rule());
    }
    for (const goals::Goal* goal : sudden_deaths(scenario)) {
        if (asked.text("killed") != lower_case(goal->words->name)) continue;
        winners = {goal->side};
        answer.note(goal->words->clause + ", which ends the game at once.", rule::sudden_death);
    }
    if (winners.size() > 1)
        answer.note("Whoever had the banners first has won; if both at once, the side whose turn it was.",
                    rule::banners);
    answer.fact("banners", totals);
    answer.fact("winner", null_if_empty(winners.size() == 1 ? info.sides[winners[0]] : ""));
    answer.headline((winners.size() == 1 ? "The " + scenario.armies[winners[0]].title + " win: " : "") + scores[0] +
                    ", " + scores[1]);
}

void answer_bridge(const Scenario& scenario, const ScenarioInfo& info, const Asked& asked, Answer& answer) {
    const Demolition& demolition = *scenario.demolition;
    const Side owner = demolition.side;
    const Army& enemy = scenario.armies[enemy_of(owner)];
    const Losses so_far = losses_in(scenario, info, asked, owner);
    const int on_board = units_of(scenario, owner) - so_far.exits - so_far.units;
    const int behind = asked.number("units");
    const auto leaders = leaders_of(scenario, owner, false);
    if (behind > on_board)
        throw BadName(fmt::format("by the tally, only {} are still on the board", counted(on_board, "unit")));

    // Those that are worth a banner are the ones left behind.
    Position position = Rules::set_up(scenario);
    std::vector<UnitId> units;
    for (const auto id : first_ids<UnitId>(position.unit_count)) {
        position.place(id, Hex::off);
        if (position.units[id].side != owner) continue;
        units.insert(scenario.stakes.loss[piece_of(id)] > 0 ? units.begin() : units.end(), id);
    }
    for (const auto id : first_ids<LeaderId>(position.leader_count)) position.place(id, Hex::off);
    HexSet near_bank = HexSet::all() - demolition.far_bank;
    HexSet far_bank = demolition.far_bank;
    const auto next = [](HexSet& room) {
        const Hex hex = room.first();
        room.remove(hex);
        return hex;
    };
    for (int i = 0; i < on_board; ++i) position.place(units[i], next(i < behind ? near_bank : far_bank));
    for (int i = 0; i < asked.number("leaders"); ++i) position.place(leaders[i], next(near_bank));
    const auto vital = leaders_of(scenario, owner, true);
    if (!vital.empty() && asked.flag("vital")) position.place(vital.front(), next(near_bank));
    Working banners = banners_for(scenario, enemy_of(owner), 0, so_far);
    position.banners[enemy_of(owner)] = static_cast<int>(banners.total);

    const Stranded lost = stranded({scenario, position});
    banners.add(lost.banners, rule::demolition, "cut off by the bridge");
    answer.working(banners);
    answer.fact("banners", lost.banners);
    answer.fact("fatal", lost.fatal);
    answer.headline(lost.fatal ? "It would lose the game"
                               : fmt::format("It would cost {}: {} {} of {}", counted(lost.banners, "banner"),
                                             enemy.title, banners.total, enemy.banners_to_win));
    answer.note(fmt::format("{} would be lost, and {} left across the river.", capitalised(counted(behind, "unit")),
                            on_board - behind),
                rule::demolition);
    if (position.leader_hexes[owner] != lost.leaders)
        answer.note("Leaders stay on the near bank, alone, and cost nothing yet.", rule::demolition);
    const Army& own = scenario.armies[owner];
    if (!scenario.scores_for_units[owner] && so_far.exits + on_board - behind < own.banners_to_win)
        answer.note(fmt::format("Too few units would be left to win by marching off: it takes {}.", own.banners_to_win),
                    rule::exit);
    answer.note("The cost is the same if an enemy unit reaches the bridge.", rule::bridge_seized);
    if (lost.units.empty() && lost.leaders.empty()) return;
    const std::string& name = info.sides[owner];
    const int leaders_lost = demolition.stranded_leaders_lost ? asked.number("leaders") : 0;
    answer.offer(
        "Destroy it, and enter the losses in the tally",
        {{name + "-units", std::to_string(so_far.units + behind)},
         {name + "-leaders", std::to_string(std::min<std::size_t>(so_far.leaders + leaders_lost, leaders.size()))},
         {"units", "0"},
         {"leaders", "0"}});
}

void answer_cards(const Scenario& scenario, Side side, Answer& answer) {
    const auto& redraw = scenario.demolition->redraw[side];
    const std::string& army = scenario.armies[side].title;
    std::vector<std::string> names;
    Tally copies;
    const RuleId rule = redraw && redraw->compulsory ? rule::compulsory_redraw : rule::optional_redraw;
    for (const Card card : redraw ? redraw->cards & scenario.deck.kinds() : CardSet()) {
        names.push_back(scenario.cards[card].name);
        copies.add(scenario.deck.count(card), rule, "cards for that flank");
    }
    answer.fact("cards", names);
    answer.fact("compulsory", redraw && redraw->compulsory);
    answer.working(fmt::format("Such cards in the deck of {}", scenario.deck.size()), copies);
    if (names.empty()) return answer.headline("The " + army + " replace no cards");
    answer.headline(fmt::format("The {} {} replace {}", army, redraw->compulsory ? "must" : "may",
                                listed(cards_replaced(scenario, *redraw))));
    answer.note("This holds for the hand when the bridge falls, and for every card picked up afterwards.", rule);
}

}  // namespace

std::vector<std::string> cards_replaced(const Scenario& scenario, const Redraw& redraw) {
    std::vector<std::string> titles;
    for (const Card card : redraw.cards & scenario.deck.kinds()) titles.push_back(scenario.cards[card].title());
    return titles;
}

companion::Question banners_question(const Scenario& scenario, const ScenarioInfo& info) {
    std::vector<companion::Key> keys;
    for (const Side side : both_sides) {
        std::ranges::move(tally_keys(scenario, info, side), std::back_inserter(keys));
        const std::string& name = info.sides[side];
        const Army& army = scenario.armies[side];
        if (army.iron_will > 0)
            keys.push_back(companion::number_key(name + "-iron-will", capitalised(name) + " Iron Will counters left", 0,
                                                 army.iron_will, army.iron_will)
                               .kept());
        if (army.guerrillas)
            keys.push_back(companion::number_key(name + "-guerrillas", capitalised(name) + " guerrilla counters", 0,
                                                 max_guerrillas, army.guerrillas)
                               .kept());
        if (!has_objectives(scenario)) continue;
        keys.push_back(
            companion::number_key(name + "-objectives", capitalised(name) + " banners for objectives", 0, 99, 0)
                .kept());
    }
    std::vector<companion::Choice> vital{{"none", "Nobody"}};
    for (const goals::Goal* goal : sudden_deaths(scenario))
        vital.push_back({lower_case(goal->words->name), goal->words->name});
    const Position set_up = Rules::set_up(scenario);
    std::ranges::move(companion::own_goal_keys(Facts(Battle{scenario, set_up}), info), std::back_inserter(keys));
    if (vital.size() > 1)
        keys.push_back(companion::choice_key("killed", "Killed, ending the game", vital, "none").kept());
    return {.name = "banners",
            .title = "Banners",
            .summary = "The tally of victory banners, under the special rules",
            .keys = keys,
            .answer = [&](const Asked& asked, Answer& answer) { answer_banners(scenario, info, asked, answer); },
            .record = true};
}

companion::Question bridge_question(const Scenario& scenario, const ScenarioInfo& info) {
    using companion::number_key;
    const Side owner = scenario.demolition->side;
    std::vector keys{number_key("units", "Units not yet across", 0, units_of(scenario, owner), 0)
                         .explained("Count one that is on the bridge."),
                     number_key("leaders", "Leaders not yet across", 0,
                                static_cast<int>(leaders_of(scenario, owner, false).size()), 0)};
    if (const auto vital = leaders_of(scenario, owner, true); !vital.empty())
        keys.push_back(companion::flag_key(
            "vital", scenario.leaders[static_cast<int>(vital[0]) - 1].name + " is not across either"));
    for (const companion::Key& key : tally_keys(scenario, info, owner)) keys.push_back(key.rare());
    return {"bridge", "The bridge", "What destroying the bridge would cost now", keys,
            [&](const Asked& asked, Answer& answer) { answer_bridge(scenario, info, asked, answer); }};
}

companion::Question cards_question(const Scenario& scenario, const ScenarioInfo& info) {
    const auto sides = companion::choices_of({info.sides[Side::first], info.sides[Side::second]});
    return {"cards",
            "Cards",
            "Which cards are replaced once the bridge is gone",
            {companion::choice_key("side", "Whose hand", sides, info.sides[scenario.demolition->side])},
            [&](const Asked& asked, Answer& answer) {
                answer_cards(scenario, static_cast<Side>(asked.number("side")), answer);
            }};
}

}  // namespace vedette::hex
