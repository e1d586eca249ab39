// The tally of banners, and what follows from destroying the bridge.
#include <fmt/format.h>

#include "companion/hex/questions.hpp"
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
        const LeaderSetUp& leader = scenario.leaders[i];
        if (leader.side == side && leader.sudden_death == sudden_death) leaders.push_back(static_cast<LeaderId>(i + 1));
    }
    return leaders;
}

/// A unit of that side which is worth a banner.
Unit ordinary_unit(const Scenario& scenario, Side side, Hex hex) {
    const auto& types = scenario.charts.unit_types;
    const auto type = (std::ranges::find(types, true, &UnitType::worth_a_banner) - types.begin()) % types.size();
    return {side, static_cast<std::uint8_t>(type), hex, 1, 1};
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
    if (scenario.muster && scenario.muster->side == side && scenario.armies[enemy_of(side)].banners_for_units)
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

/// Has the referee take one such piece off the board, to see what it gives.
Tally banners_for(const Scenario& scenario, Side side, int exits, const Losses& enemy) {
    const auto worth = [&](const auto& happening) {
        Position position = Rules::set_up(scenario);
        Chance unused(Key{});
        Play play(scenario, position, unused, nullptr);
        happening(play);
        return position.banners[side];
    };
    const Army& army = scenario.armies[side];
    Tally banners;
    banners.add(exits * worth([&](Play& play) { win_banner(play, side, rule::exit); }), rule::exit,
                "units off by the exit");
    const int per_unit = worth([&](Play& play) {
        destroy_unit(play, play.position.add(ordinary_unit(scenario, enemy_of(side), Hex::off)), rule::banners);
    });
    banners.add(enemy.units * per_unit, rule::banners, "enemy units destroyed");
    if (enemy.leaders == 0) return banners;
    const int per_leader = worth(
        [&](Play& play) { kill_leader(play, leaders_of(scenario, enemy_of(side), false).front(), rule::banners); });
    banners.add(enemy.leaders * per_leader, army.banners_for_units ? rule::banners : rule::no_banner,
                "enemy leaders killed");
    return banners;
}

void answer_banners(const Scenario& scenario, const ScenarioInfo& info, const Asked& asked, Answer& answer) {
    std::vector<std::string> scores;
    std::vector<Side> winners;
    JsonObject totals;
    for (const Side side : both_sides) {
        const Army& army = scenario.armies[side];
        const Losses own = losses_in(scenario, info, asked, side);
        const Losses enemy = losses_in(scenario, info, asked, enemy_of(side));
        Tally banners = banners_for(scenario, side, own.exits, enemy);
        if (!scenario.objectives.empty())
            banners.add(asked.number(info.sides[side] + "-objectives"), rule::objectives, "objectives");
        answer.working(fmt::format("Banners for the {}", army.title), banners);
        totals.add(info.sides[side], banners.total());
        scores.push_back(fmt::format("{} {} of {}", army.title, banners.total(), army.banners_to_win));
        if (banners.total() >= army.banners_to_win) winners.push_back(side);
        if (enemy.units > 0 && !army.banners_for_units)
            answer.note(fmt::format("The {} win no banner for a unit destroyed.", army.title), rule::no_banner);
    }
    for (const LeaderSetUp& leader : scenario.leaders) {
        if (!leader.sudden_death || asked.text("killed") != lower_case(leader.name)) continue;
        winners = {enemy_of(leader.side)};
        answer.note(leader.name + " is dead, which ends the game at once.", rule::sudden_death);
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

    Position position;
    HexSet near_bank = HexSet::all() - demolition.far_bank;
    HexSet far_bank = demolition.far_bank;
    const auto next = [](HexSet& room) {
        const Hex hex = room.first();
        room.remove(hex);
        return hex;
    };
    for (int i = 0; i < on_board; ++i)
        position.add(ordinary_unit(scenario, owner, next(i < behind ? near_bank : far_bank)));
    for (const LeaderSetUp& leader : scenario.leaders) position.add(Leader{leader.side, Hex::off});
    for (int i = 0; i < asked.number("leaders"); ++i) position.place(leaders[i], next(near_bank));
    const auto vital = leaders_of(scenario, owner, true);
    if (!vital.empty() && asked.flag("vital")) position.place(vital.front(), next(near_bank));
    Tally banners = banners_for(scenario, enemy_of(owner), 0, so_far);
    position.banners[enemy_of(owner)] = banners.total();

    const Stranded lost = stranded({scenario, position});
    banners.add(lost.banners, rule::demolition, "cut off by the bridge");
    answer.working("Banners for the " + enemy.title, banners);
    answer.fact("banners", lost.banners);
    answer.fact("fatal", lost.fatal);
    answer.headline(lost.fatal ? "It would lose the game"
                               : fmt::format("It would cost {}: {} {} of {}", counted(lost.banners, "banner"),
                                             enemy.title, banners.total(), enemy.banners_to_win));
    answer.note(fmt::format("{} would be lost, and {} left across the river.", capitalised(counted(behind, "unit")),
                            on_board - behind),
                rule::demolition);
    if (position.leader_hexes[owner] != lost.leaders)
        answer.note("Leaders stay on the near bank, alone, and cost nothing yet.", rule::demolition);
    const Army& own = scenario.armies[owner];
    if (!own.banners_for_units && so_far.exits + on_board - behind < own.banners_to_win)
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
    for (const Card card : all_cards) {
        if (!redraw || !redraw->cards[card] || !scenario.deck.has(card)) continue;
        names.emplace_back(card_names[card]);
        copies.add(scenario.deck.count[card], rule, "cards for that flank");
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
    for (const Card card : all_cards) {
        if (redraw.cards[card] && scenario.deck.has(card)) titles.push_back(card_title(card));
    }
    return titles;
}

companion::Question banners_question(const Scenario& scenario, const ScenarioInfo& info) {
    std::vector<companion::Key> keys;
    for (const Side side : both_sides) {
        std::ranges::move(tally_keys(scenario, info, side), std::back_inserter(keys));
        if (scenario.objectives.empty()) continue;
        const std::string& name = info.sides[side];
        keys.push_back(
            companion::number_key(name + "-objectives", capitalised(name) + " banners for objectives", 0, 99, 0)
                .kept());
    }
    std::vector<companion::Choice> vital{{"none", "Nobody"}};
    for (const LeaderSetUp& leader : scenario.leaders) {
        if (leader.sudden_death) vital.push_back({lower_case(leader.name), leader.name});
    }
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
