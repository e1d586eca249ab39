#include "bots/hex/veteran/features.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "bots/hex/bridge.hpp"
#include "bots/hex/combat.hpp"
#include "bots/hex/ground.hpp"
#include "bots/hex/weights.hpp"
#include "bots/ranking.hpp"
#include "rules/hex/demolition.hpp"
#include "rules/hex/movement.hpp"
#include "rules/hex/orders.hpp"

namespace vedette::hex::veteran {
namespace {

using recruit::Outlook;

/// In orders. A runner that is lacking counts as one so far off, so that no loss makes the rest of the way look
/// shorter.
constexpr int far_from_an_exit = 12;

consteval std::optional<std::size_t> place_of(std::string_view role, std::string_view name) {
    for (std::size_t place = 0; place < evaluation.size(); ++place) {
        const std::string_view feature = evaluation[place].feature;
        if (feature.size() == role.size() + name.size() && feature.starts_with(role) && feature.ends_with(name))
            return place;
    }
    return std::nullopt;
}

/// A feature's places, found as the program is compiled.
struct Feature {
    consteval Feature(const char* name)  // NOLINT(*-explicit-*): so that a feature is written as its name
        : plain(place_of("", name).value()), runner(place_of("runner: ", name)), hunter(place_of("hunter: ", name)) {}

    std::size_t plain;
    std::optional<std::size_t> runner;
    std::optional<std::size_t> hunter;
};

bool must_run(const Scenario& scenario, Side side) {
    return !scenario.armies[side].exits.empty() && !scenario.armies[side].banners_for_units;
}

/// Whether a tactic card would order the unit to battle, and with a bonus.
bool sharpens(Card card, const Battle& battle, const Unit& unit) {
    const Arm arm = battle.type(unit).arm;
    switch (card) {
        case Card::bayonet_charge: return arm == Arm::infantry;
        case Card::bombard: return arm == Arm::artillery;
        case Card::cavalry_charge: return arm == Arm::cavalry;
        case Card::fire_and_hold: return arm != Arm::cavalry && !battle.touches_enemy(unit);
        case Card::cold_steel: return battle.touches_enemy(unit);
        case Card::leadership: return battle.has_leader(unit.hex);
        case Card::elan: return true;
        default: return false;
    }
}

struct Attack {
    Hex hex;
    float worth;
};
using Attacks = FixedList<Attack, max_units>;

/// Adds up one side's features, which count against the first side if they are the second's.
class Survey {
public:
    Survey(Outlook& outlook, Features& features)
        : outlook_(outlook),
          features_(features),
          sign_(outlook.side == Side::first ? 1 : -1),
          to_play_(outlook.active() == outlook.side),
          to_go_(std::min(outlook.needs[Side::first], outlook.needs[Side::second]) / 7.0) {}

    void run() {
        add("banners to win", -outlook_.needs[outlook_.side]);
        add("banners to win, early", -outlook_.needs[outlook_.side] * to_go_);
        add("one banner to win", outlook_.needs[outlook_.side] == 1);
        add("to play", to_play_);
        troops();
        dangers();
        attacks();
        leaders();
        hand();
        objectives();
        if (!outlook_.scenario.armies[outlook_.side].exits.empty()) runners();
        if (outlook_.scenario.demolition && outlook_.scenario.demolition->side == outlook_.side) bridge();
    }

private:
    void add(const Feature& feature, double amount) {
        features_[feature.plain] += sign_ * amount;
        if (runner_ && feature.runner) features_[*feature.runner] += sign_ * amount;
        if (hunter_ && feature.hunter) features_[*feature.hunter] += sign_ * amount;
    }

    void troops() {
        const bool prey = outlook_.scenario.armies[outlook_.enemy].banners_for_units;
        const bool fights = outlook_.scenario.armies[outlook_.side].banners_for_units;
        for (const Hex hex : outlook_.units(outlook_.side)) {
            const Unit& unit = outlook_.unit_in(hex);
            const UnitType& type = outlook_.type(unit);
            const int steps = std::min(outlook_.to_enemy()[hex], 8);
            const bool engaged = steps <= 3;
            if (prey && type.worth_a_banner) wear(unit, engaged);
            if (unit.square) add("squares", 1);
            if (!fights) {
                add("blocks that cannot score", unit.blocks * to_go_);
                continue;
            }
            const double dice = unit.blocks + (0.5 * (type.melee_bonus + type.fire_bonus)) - (type.sabres_hit ? 0 : 1);
            add("dice", dice);
            constexpr PerArm<Feature> early_dice{{"infantry dice, early", "cavalry dice, early", "gun dice, early"}};
            add(early_dice[type.arm], dice * to_go_);
            add("dice by steps from the enemy", dice * steps * to_go_);
            if (engaged) at_the_front(unit, dice, steps);
        }
    }

    void wear(const Unit& unit, bool engaged) {
        if (unit.blocks == 1) add(engaged ? Feature("last block, at the front") : "last block, in the rear", 1);
        if (unit.blocks == 2) add(engaged ? Feature("two blocks, at the front") : "two blocks, in the rear", 1);
        if (unit.blocks == 3) add("three blocks", 1);
    }

    void at_the_front(const Unit& unit, double dice, int steps) {
        const Hex hex = unit.hex;
        const UnitType& type = outlook_.type(unit);
        add(to_play_ ? Feature("dice at the front, to play") : "dice at the front, waiting", dice);
        if (neighbours[hex].meets(outlook_.units(outlook_.enemy)))
            add(to_play_ ? Feature("dice in contact, to play") : "dice in contact, waiting", dice);
        if (type.arm == Arm::artillery && steps > 1) add("guns in range", 1);
        add("supported", (neighbours[hex] & outlook_.units(outlook_.side)).size() >= 2);
        const Terrain& terrain = outlook_.terrain(hex);
        if (type.arm != Arm::cavalry) add("in cover", terrain.cover.fire_into[Arm::infantry] + (terrain.hill ? 1 : 0));
        add("no retreat", !rear_of(HexSet::of(hex), outlook_.edge(unit.side)).meets(outlook_.room_for(unit)));
    }

    /// The enemy has orders for only a few attacks, so the worst dangers count apart.
    void dangers() {
        std::array<float, 2> worst{};
        float all = 0;
        for (const Hex hex : outlook_.units(outlook_.side)) {
            const Unit& unit = outlook_.unit_in(hex);
            recruit::Stake stake = outlook_.stake(unit);
            if (stake.leader >= recruit::weight::sudden_death) {
                const float fatal = danger(outlook_, unit, {.blocks = unit.blocks, .leader = stake.leader});
                add(to_play_ ? Feature("fatal danger, to play") : "fatal danger, waiting", fatal);
                stake.leader = 0;
            }
            float risk = danger(outlook_, unit, stake) * outlook_.impatience;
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
        recruit::Trial trial(outlook_, outlook_.position.unit_in[hex]);
        Unit& unit = trial.at(hex);
        unit.turn = {.order = Order::card};
        float best = best_attack(outlook_, unit);
        const int allowance = unit.square ? 0 : battle_allowance(outlook_, unit);
        if (allowance == 0) return best;
        const Reach reach = reach_of(outlook_, unit);
        const HexSet contact = around(outlook_.pieces(outlook_.enemy));
        for (const Hex to : (reach.ends() & contact) - outlook_.leaders(outlook_.side)) {
            trial.at(to).turn.hexes_moved = reach.route_to(to, allowance).hexes;
            best = std::max(best, best_attack(outlook_, unit));
        }
        return best;
    }

    /// The attacks come best first.
    float worth_ordered_by(Card card, const Attacks& attacks) {
        SectionOrders left = section_orders(card, outlook_.hands[outlook_.side]);
        int tactics = is_section_card(card) ? 0 : tactic_orders;
        float sum = 0;
        for (const auto& [hex, worth] : attacks) {
            if (tactics > 0 && sharpens(card, outlook_, outlook_.unit_in(hex))) {
                --tactics;
                sum += 1.25F * worth;
            }
            for (const Section section : all_sections) {
                if (left[section] == 0 || !hexes_of(section, outlook_.edge(outlook_.side)).has(hex)) continue;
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
        for (const Hex hex : outlook_.units(outlook_.side)) {
            if (!recruit::within[4][hex].meets(outlook_.pieces(outlook_.enemy))) continue;
            const float worth = std::min(best_attack_of(hex), 1.5F);
            if (outlook_.has_free_leader(hex))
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
        for (const Card card : all_cards) {
            if (!outlook_.position.hands[outlook_.side].held.has(card)) continue;
            best_card = std::max(best_card, worth_ordered_by(card, attacks));
        }
        add(to_play_ ? Feature("attacks of the best card, to play") : "attacks of the best card, waiting", best_card);
    }

    void leaders() {
        for (const Hex hex : outlook_.leaders(outlook_.side)) {
            const LeaderId id = outlook_.position.leader_in[hex];
            if (!outlook_.has_unit(hex)) add("lone leaders' danger", danger_alone(outlook_, id, hex));
            if (outlook_.has_unit(hex)) add("attached leaders", to_go_);
            if (!outlook_.set_up(id).free_order) continue;
            add("free orders", to_go_);
            if (outlook_.has_unit(hex)) add("free orders' blocks", outlook_.unit_in(hex).blocks * to_go_);
        }
    }

    /// A section card is worth the units that it could order where they matter.
    void hand() {
        const Cards& held = outlook_.position.hands[outlook_.side].held;
        HexSet busy;
        PerArm<int> arms;
        for (const Hex hex : outlook_.units(outlook_.side)) {
            const Unit& unit = outlook_.unit_in(hex);
            if (is_runner(outlook_, unit) || (outlook_.to_enemy()[hex] <= 3 && unit.blocks > 1)) busy.add(hex);
            if (outlook_.to_enemy()[hex] <= 4) ++arms[outlook_.type(unit).arm];
        }
        const bool runs = !outlook_.exits.empty();
        int best = 0;
        for (const Card card : all_cards) {
            const int count = held.count[card];
            if (count == 0) continue;
            int orders = 0;
            const SectionOrders given = section_orders(card, outlook_.hands[outlook_.side]);
            for (const Section section : all_sections) {
                orders += std::min(given[section], (busy & hexes_of(section, outlook_.edge(outlook_.side))).size());
            }
            best = std::max(best, orders);
            add("orders in hand", count * orders);
            add("orders in hand, early", count * orders * to_go_);
            switch (card) {
                case Card::bayonet_charge:
                case Card::fire_and_hold:
                case Card::force_march: add("infantry cards", count * std::min(arms[Arm::infantry], 4)); break;
                case Card::cavalry_charge: add("cavalry cards", count * std::min(arms[Arm::cavalry], 4)); break;
                case Card::bombard: add("gun cards", count * std::min(arms[Arm::artillery], 4)); break;
                case Card::first_strike: add("First Strike", count); break;
                case Card::leadership: add("Leadership", count * outlook_.leaders(outlook_.side).size()); break;
                case Card::rally: add("Rally", count); break;
                case Card::elan: add("Elan", count); break;
                case Card::grande_manoeuvre: add(runs ? Feature("manoeuvre for runners") : "manoeuvre", count); break;
                default: add("other tactic cards", is_section_card(card) ? 0 : count);
            }
        }
        add("orders of the best card", best);
    }

    void objectives() {
        if (outlook_.scenario.objectives.empty()) return;
        for (const Hex hex : outlook_.units(outlook_.side)) {
            add("near objectives", std::max(0, 4 - outlook_.to_objective()[hex]));
        }
        for (std::size_t i = 0; i < outlook_.scenario.objectives.size(); ++i) {
            const Objective& objective = outlook_.scenario.objectives[i];
            if (outlook_.position.objectives_held[outlook_.side][i] && !objective.permanent)
                add("banners that can be lost", objective.banners);
            add("objective hexes", (objective.hexes & outlook_.units(outlook_.side)).size());
        }
    }

    /// Only the units nearest the exits, as many as it takes to win, count in full.
    void runners() {
        FixedList<int, max_units> orders;
        for (const Hex hex : outlook_.units(outlook_.side)) {
            const Unit& unit = outlook_.unit_in(hex);
            if (!is_runner(outlook_, unit)) continue;
            add("steps to the exits", outlook_.to_exit()[hex]);
            const int move = std::max(1, outlook_.type(unit).move);
            orders.push_back((outlook_.to_exit()[hex] + move) / move);
            if (outlook_.has_free_leader(hex)) add("free orders to run", outlook_.to_exit()[hex] > 0 && !unit.square);
        }
        std::ranges::sort(orders);
        const auto needed = static_cast<std::size_t>(outlook_.needs[outlook_.side]);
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
        if (outlook_.position.bridge_down) return;
        add(to_play_ ? Feature("risk to the bridge, to play") : "risk to the bridge, waiting", bridge_risk(outlook_));
        const HexSet bridge = outlook_.bridge_to_seize(outlook_.enemy);
        int steps = 1;
        while (steps < 6 && !recruit::within[steps][bridge.first()].meets(outlook_.units(outlook_.enemy))) ++steps;
        const double stake = std::min(outlook_.bridge_stake, recruit::weight::sudden_death);
        add("stake at the bridge", stake);
        add("stake at the bridge, by the enemy's nearness", stake / steps);
        add("stake at the bridge, by its guard", stake / steps * outlook_.unit_in(bridge.first()).blocks);
    }

    Outlook& outlook_;
    Features& features_;
    bool runner_ = must_run(outlook_.scenario, outlook_.side);
    bool hunter_ = !runner_ && must_run(outlook_.scenario, outlook_.enemy);
    double sign_;
    bool to_play_;
    /// Roughly how much of the battle is left, from 1 in a fresh game to seven banners.
    double to_go_;
};

}  // namespace

Features features_of(const Scenario& scenario, Position position) {
    const PerSide<int> hands{{position.hands[Side::first].held.size(), position.hands[Side::second].held.size()}};
    Features features{};
    for (const Side side : both_sides) {
        Outlook outlook(scenario, position, side, hands);
        Survey(outlook, features).run();
    }
    return features;
}

}  // namespace vedette::hex::veteran
