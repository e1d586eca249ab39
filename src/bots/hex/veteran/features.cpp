#include <algorithm>
#include <cmath>

#include "bots/candidate.hpp"
#include "bots/hex/placement.hpp"
#include "bots/hex/script.hpp"
#include "bots/hex/veteran/parts.hpp"
#include "bots/hex/weights.hpp"
#include "rules/hex/movement.hpp"
#include "rules/hex/orders.hpp"
#include "rules/hex/retreat.hpp"
#include "rules/hex/victory.hpp"

namespace vedette::hex::veteran {
namespace {

using recruit::Context;

/// In orders. A missing runner counts as this far off, so that losing one never makes the army seem nearer the exits.
constexpr int far_from_an_exit = 12;

/// The share of a goal that is counted for standing on its ground, before it is met.
constexpr double under_way = 0.4;

// clang-format off
constexpr auto plain_names = std::to_array<std::string_view>({
    "banners to win", "banners to win, early", "one banner to win", "to play", "last block, at the front",
    "last block, in the rear", "two blocks, at the front", "two blocks, in the rear", "three blocks", "squares",
    "blocks that cannot score", "dice", "infantry dice, early", "cavalry dice, early", "gun dice, early",
    "dice by steps from the enemy", "dice at the front, to play", "dice at the front, waiting",
    "dice in contact, to play", "dice in contact, waiting", "guns in range", "supported", "in cover", "no retreat",
    "fatal danger, to play", "fatal danger, waiting", "danger, to play", "danger, waiting", "worst dangers, to play",
    "worst dangers, waiting", "free attack, to play", "free attack, waiting", "best attacks, to play",
    "best attacks, waiting", "attacks, to play", "attacks, waiting", "attacks of the best card, to play",
    "attacks of the best card, waiting", "lone leaders' danger", "attached leaders", "free orders",
    "free orders' blocks", "orders in hand", "orders in hand, early", "infantry cards", "cavalry cards", "gun cards",
    "first strike", "leadership", "rally", "elan", "manoeuvre for runners", "manoeuvre", "other tactic cards",
    "orders of the best card", "near objectives", "banners that can be lost", "objective hexes", "free orders to run",
    "fourth root of orders to the exits", "root of orders to the exits", "orders to the next exits",
    "steps to the exits", "few runners to spare", "risk to the bridge, to play", "risk to the bridge, waiting",
    "stake at the bridge", "stake at the bridge, by the enemy's nearness", "stake at the bridge, by its guard",
});
// clang-format on
using Feature = FeatureId<plain_names>;

constexpr std::array role_prefixes{"", "runner: ", "hunter: "};

bool must_run(const Scenario& scenario, Side side) {
    return !scenario.armies[side].exits.empty() && !scenario.scores_for_units[side];
}

/// An index into `role_prefixes`.
std::size_t role_of(const Scenario& scenario, Side side) {
    if (must_run(scenario, side)) return 1;
    return must_run(scenario, enemy_of(side)) ? 2 : 0;
}

/// Whether a tactic card would order the unit to battle, and with a bonus.
bool gives_attack_bonus(const CardType& card, const Battle& battle, const Unit& unit) {
    const CardEffect& effect = card.on[unit.type];
    if (!effect.orders || card.combat == Combat::none) return false;
    if (card.contact != Contact::either && battle.touches_enemy(unit) != (card.contact == Contact::in)) return false;
    if (card.is(Orders::through_leaders) && !battle.has_leader(unit.hex)) return false;
    return effect.dice > 0 || (effect.move_and_battle > 1 && !card.is(Orders::whole_section));
}

struct Attack {
    Hex hex;
    float worth;
};
using Attacks = FixedList<Attack, max_units>;

/// Adds up one side's features, which count against the first side if they are the second's.
class FeatureCounter {
public:
    FeatureCounter(Context& context, std::vector<double>& features)
        : context_(context),
          features_(features),
          sign_(context.side == Side::first ? 1 : -1),
          to_play_(context.active() == context.side),
          to_go_(std::min(context.needs[Side::first], context.needs[Side::second]) / 7.0) {}

    void run() {
        add("banners to win", -context_.needs[context_.side]);
        add("banners to win, early", -context_.needs[context_.side] * to_go_);
        add("one banner to win", context_.needs[context_.side] == 1);
        add("to play", to_play_);
        troops();
        dangers();
        attacks();
        leaders();
        hand();
        objectives();
        unfitted();
        if (context_.scenario.stakes.most_by_exits[context_.side] > 0 &&
            !context_.scenario.armies[context_.side].exits.empty())
            runners();
        if (context_.scenario.demolition && context_.scenario.demolition->side == context_.side) bridge();
    }

private:
    void add(const Feature& feature, double amount) {
        features_[feature.index] += sign_ * amount;
        if (role_ > 0) features_[(role_ * plain_names.size()) + feature.index] += sign_ * amount;
    }

    void troops() {
        const bool fights = context_.scenario.scores_for_units[context_.side];
        for (const Hex hex : context_.units(context_.side)) {
            const Unit& unit = context_.unit_in(hex);
            const UnitType& type = context_.type(unit);
            const int steps = std::min(context_.to_enemy()[hex], 8);
            const bool engaged = steps <= 3;
            wear(unit, engaged, context_.scenario.stakes.loss[context_.number_of(unit)]);
            if (unit.square) add("squares", 1);
            if (!fights) {
                add("blocks that cannot score", unit.blocks * to_go_);
                continue;
            }
            const double dice =
                unit.blocks + (0.5 * (type.melee_bonus.still + type.fire_bonus.still)) - (type.sabres_hit ? 0 : 1);
            add("dice", dice);
            constexpr PerArm<Feature> early_dice{{"infantry dice, early", "cavalry dice, early", "gun dice, early"}};
            add(early_dice[type.arm], dice * to_go_);
            add("dice by steps from the enemy", dice * steps * to_go_);
            if (engaged) at_the_front(unit, dice, steps);
        }
    }

    /// `banners` is what its loss would cost.
    void wear(const Unit& unit, bool engaged, double banners) {
        if (unit.blocks == 1) add(engaged ? Feature("last block, at the front") : "last block, in the rear", banners);
        if (unit.blocks == 2) add(engaged ? Feature("two blocks, at the front") : "two blocks, in the rear", banners);
        if (unit.blocks == 3) add("three blocks", banners);
    }

    void at_the_front(const Unit& unit, double dice, int steps) {
        const Hex hex = unit.hex;
        const UnitType& type = context_.type(unit);
        add(to_play_ ? Feature("dice at the front, to play") : "dice at the front, waiting", dice);
        if (neighbours[hex].meets(context_.units(context_.enemy)))
            add(to_play_ ? Feature("dice in contact, to play") : "dice in contact, waiting", dice);
        if (type.arm == Arm::artillery && steps > 1) add("guns in range", 1);
        add("supported", (neighbours[hex] & context_.units(context_.side)).size() >= friends_for_support);
        const Terrain& terrain = context_.terrain(hex);
        if (type.arm != Arm::cavalry) add("in cover", terrain.cover.fire_into[Arm::infantry] + (terrain.hill ? 1 : 0));
        add("no retreat", is_cornered(context_, unit));
    }

    /// The enemy has orders for only a few attacks, so the worst dangers count apart.
    void dangers() {
        std::array<float, 2> worst{};
        float all = 0;
        for (const Hex hex : context_.units(context_.side)) {
            const Unit& unit = context_.unit_in(hex);
            recruit::Stake stake = context_.stake(unit);
            if (stake.leader >= recruit::weight::sudden_death) {
                const float fatal = danger(context_, unit, {.blocks = unit.blocks, .leader = stake.leader});
                add(to_play_ ? Feature("fatal danger, to play") : "fatal danger, waiting", fatal);
                stake.leader = 0;
            }
            float risk = danger(context_, unit, stake) * context_.impatience;
            all += risk;
            for (float& place : worst) {
                if (risk > place) std::swap(risk, place);
            }
        }
        add(to_play_ ? Feature("danger, to play") : "danger, waiting", all);
        add(to_play_ ? Feature("worst dangers, to play") : "worst dangers, waiting", worst[0] + worst[1]);
    }

    /// The best attack that the unit could make under a plain order, after any move that allows one.
    float best_attack_of(Hex hex) {
        recruit::TrialMove trial(context_, context_.position.unit_in[hex]);
        Unit& unit = trial.at(hex);
        unit.turn = {.order = Order::card};
        float best = best_attack(context_, unit);
        const int allowance = unit.square ? 0 : battle_allowance(context_, unit);
        if (allowance == 0) return best;
        const Reach reach = reach_of(context_, unit);
        const HexSet contact = around(context_.pieces(context_.enemy));
        for (const Hex to : (reach.ends() & contact) - context_.leaders(context_.side)) {
            trial.at(to).turn.hexes_moved = reach.route_to(to, allowance).hexes;
            best = std::max(best, best_attack(context_, unit));
        }
        return best;
    }

    /// The attacks come best first.
    float worth_ordered_by(const CardType& card, const Attacks& attacks) {
        SectionOrders left = card.section_orders(context_.hands[context_.side]);
        int tactics = card.is(Orders::by_section) ? 0 : recruit::weight::usual_tactic_orders;
        if (card.is(Orders::chosen)) tactics = card.chosen_orders(context_.hands[context_.side]);
        float sum = 0;
        for (const auto& [hex, worth] : attacks) {
            if (tactics > 0 && gives_attack_bonus(card, context_, context_.unit_in(hex))) {
                --tactics;
                sum += 1.25F * worth;
            }
            for (const Section section : all_sections) {
                if (left[section] == 0 || !hexes_of(section, context_.edge(context_.side)).has(hex)) continue;
                --left[section];
                sum += worth;
                break;
            }
        }
        return sum;
    }

    /// What the side could do with its next card, battle backs allowed for.
    void attacks() {
        Attacks attacks;
        for (const Hex hex : context_.units(context_.side)) {
            if (!recruit::within[4][hex].meets(context_.pieces(context_.enemy))) continue;
            const float worth = std::min(best_attack_of(hex), 1.5F);
            if (context_.has_free_leader(hex))
                add(to_play_ ? Feature("free attack, to play") : "free attack, waiting", worth);
            if (worth > 0) attacks.push_back({hex, worth});
        }
        rank_by(attacks, &Attack::worth);
        for (std::size_t rank = 0; rank < attacks.size(); ++rank) {
            const float worth = attacks[rank].worth;
            if (rank < 2) add(to_play_ ? Feature("best attacks, to play") : "best attacks, waiting", worth);
            add(to_play_ ? Feature("attacks, to play") : "attacks, waiting", worth);
        }
        float best_card = 0;
        for (const Card card : context_.position.hands[context_.side].held.kinds())
            best_card = std::max(best_card, worth_ordered_by(context_.card(card), attacks));
        add(to_play_ ? Feature("attacks of the best card, to play") : "attacks of the best card, waiting", best_card);
    }

    void leaders() {
        for (const Hex hex : context_.leaders(context_.side)) {
            const LeaderId id = context_.position.leader_in[hex];
            if (!context_.has_unit(hex)) add("lone leaders' danger", danger_alone(context_, id, hex));
            if (context_.has_unit(hex)) add("attached leaders", to_go_);
            if (!context_.set_up(id).free_order) continue;
            add("free orders", to_go_);
            if (context_.has_unit(hex)) add("free orders' blocks", context_.unit_in(hex).blocks * to_go_);
        }
    }

    /// A section card is worth the units that it could order where they matter.
    void hand() {
        const Cards& held = context_.position.hands[context_.side].held;
        HexSet busy;
        PerArm<int> arms;
        for (const Hex hex : context_.units(context_.side)) {
            const Unit& unit = context_.unit_in(hex);
            if (is_runner(context_, unit) || (context_.to_enemy()[hex] <= 3 && unit.blocks > 1)) busy.add(hex);
            if (context_.to_enemy()[hex] <= 4) ++arms[context_.type(unit).arm];
        }
        const bool runs = !context_.exits.empty();
        int best = 0;
        for (const Card id : held.kinds()) {
            const CardType& card = context_.card(id);
            const int count = held.count(id);
            int orders = 0;
            const SectionOrders given = card.section_orders(context_.hands[context_.side]);
            for (const Section section : all_sections) {
                orders += std::min(given[section], (busy & hexes_of(section, context_.edge(context_.side))).size());
            }
            best = std::max(best, orders);
            add("orders in hand", count * orders);
            add("orders in hand, early", count * orders * to_go_);
            if (card.arm) {
                constexpr PerArm<Feature> arm_cards{{"infantry cards", "cavalry cards", "gun cards"}};
                add(arm_cards[*card.arm], count * std::min(arms[*card.arm], recruit::weight::usual_tactic_orders));
            } else if (card.combat == Combat::none) {
                add(runs ? Feature("manoeuvre for runners") : "manoeuvre", count);
            } else {
                add_odd_card(card, count);
            }
        }
        add("orders of the best card", best);
    }

    void add_odd_card(const CardType& card, int count) {
        switch (card.orders) {
            case Orders::first_strike: add("first strike", count); break;
            case Orders::through_leaders: add("leadership", count * context_.leaders(context_.side).size()); break;
            case Orders::rally: add("rally", count); break;
            case Orders::by_dice: add("elan", count); break;
            default: add("other tactic cards", card.is(Orders::by_section) ? 0 : count);
        }
    }

    /// What no fitted battle has, at the script's own prices.
    void unfitted() {
        const Position& position = context_.position;
        double banners = (recruit::weight::iron_will * position.iron_will[context_.side]) +
                         (recruit::weight::guerrilla_counter * position.guerrillas[context_.side]);
        for (const Objective& objective : context_.scenario.objectives) {
            // A goal that wins, or a trigger, gives no banners to show that it is under way.
            const bool unscored = objective.decisive || objective.triggers[context_.side];
            if (!unscored || is_settled(context_, objective, context_.side)) continue;
            const int there = (objective.hexes & context_.units(context_.side)).size();
            const int needs = objective.needs.value_or(objective.hexes.size());
            banners += under_way * objective.worth[context_.side] * std::min(there, needs) / needs;
        }
        add("banners to win", banners);
    }

    void objectives() {
        if (context_.scenario.objectives.empty()) return;
        for (const Hex hex : context_.units(context_.side)) {
            add("near objectives", std::max(0, 4 - context_.to_objective()[hex]));
        }
        for (const Objective& objective : context_.scenario.objectives) {
            if (objective.slots[context_.side] && !objective.permanent && has_taken(context_, objective, context_.side))
                add("banners that can be lost", objective.worth[context_.side]);
            if (!objective.scores(Side::first) && !objective.scores(Side::second)) continue;
            add("objective hexes", (objective.hexes & context_.units(context_.side)).size());
        }
    }

    /// Only the units nearest the exits, as many as it takes to win, count in full.
    void runners() {
        FixedList<int, max_units> orders;
        for (const Hex hex : context_.units(context_.side)) {
            const Unit& unit = context_.unit_in(hex);
            if (!is_runner(context_, unit)) continue;
            add("steps to the exits", context_.to_exit()[hex]);
            const int move = std::max(1, context_.type(unit).move);
            orders.push_back((context_.to_exit()[hex] + move) / move);
            if (context_.has_free_leader(hex)) add("free orders to run", context_.to_exit()[hex] > 0 && !unit.square);
        }
        std::ranges::sort(orders);
        const auto needed = static_cast<std::size_t>(context_.needs[context_.side]);
        const int spare = static_cast<int>(orders.size()) - static_cast<int>(needed);
        int all = 0;
        for (std::size_t rank = 0; rank < needed; ++rank) {
            const int its = std::min(rank < orders.size() ? orders[rank] : far_from_an_exit, far_from_an_exit);
            all += its;
            if (rank < 3) add("orders to the next exits", its);
        }
        add("fourth root of orders to the exits", std::sqrt(std::sqrt(all + 1)));
        add("root of orders to the exits", std::sqrt(all));
        if (spare < 3) add("few runners to spare", 3 - spare);
    }

    void bridge() {
        if (context_.position.bridge_down) return;
        add(to_play_ ? Feature("risk to the bridge, to play") : "risk to the bridge, waiting", bridge_risk(context_));
        const HexSet bridge = context_.bridge_to_seize(context_.enemy);
        int steps = 1;
        while (steps < 6 && !recruit::within[steps][bridge.first()].meets(context_.units(context_.enemy))) ++steps;
        const double stake = std::min(context_.bridge_stake, recruit::weight::sudden_death);
        add("stake at the bridge", stake);
        add("stake at the bridge, by the enemy's nearness", stake / steps);
        add("stake at the bridge, by its guard", stake / steps * context_.unit_in(bridge.first()).blocks);
    }

    Context& context_;
    std::vector<double>& features_;
    std::size_t role_ = role_of(context_.scenario, context_.side);
    double sign_;
    bool to_play_;
    /// Roughly how much of the battle is left, from 1 in a fresh game to seven banners.
    double to_go_;
};

}  // namespace

std::vector<std::string> feature_names() {
    std::vector<std::string> names;
    for (const char* prefix : role_prefixes) {
        for (const std::string_view name : plain_names) names.push_back(prefix + std::string(name));
    }
    return names;
}

std::vector<double> features_of(const Scenario& scenario, Position position) {
    const PerSide<int> hands{{position.hands[Side::first].held.size(), position.hands[Side::second].held.size()}};
    std::vector<double> features(role_prefixes.size() * plain_names.size());
    for (const Side side : both_sides) {
        Context context(scenario, position, side, hands);
        FeatureCounter(context, features).run();
    }
    return features;
}

double capped(const Battle& battle, double forecast) {
    // Shares of a win's worth. A forecast stands as it is up to the first, and never reaches the second.
    constexpr double trusted_share = 0.6;
    constexpr double surest_share = 0.95;
    const Side ahead = forecast > 0 ? Side::first : Side::second;
    const double win =
        std::max(1, battle.scenario.armies[ahead].banners_to_win - banners_of(battle, enemy_of(ahead))) + win_bonus;
    const double knee = trusted_share * win;
    const double beyond = std::abs(forecast) - knee;
    if (beyond <= 0) return forecast;
    const double room = (surest_share * win) - knee;
    return std::copysign(knee + (room * beyond / (room + beyond)), forecast);
}

}  // namespace vedette::hex::veteran
