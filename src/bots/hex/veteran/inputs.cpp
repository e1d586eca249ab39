#include "bots/hex/veteran/inputs.hpp"

#include <algorithm>
#include <stdexcept>

#include "bots/hex/placement.hpp"
#include "bots/hex/script.hpp"
#include "bots/hex/weights.hpp"
#include "rules/hex/retreat.hpp"
#include "rules/hex/sight.hpp"
#include "rules/hex/victory.hpp"

namespace vedette::hex::veteran {
namespace {

using recruit::Context;

/// In orders. A missing runner counts as this far off, so that losing one never makes the army seem nearer the exits.
constexpr int far_from_an_exit = 12;

/// Writes inputs one after another, into a row of zeros.
class Row {
public:
    explicit Row(std::span<std::uint8_t> row) : row_(row) {}

    /// `per` of it make an input of 1.
    void count(int amount, int per = 1) { row_[next_++] = std::clamp(amount * input_one / per, 0, 255); }
    void worth(float amount) { row_[next_++] = std::clamp(static_cast<int>(amount * input_one), 0, 255); }
    void flag(bool set) { row_[next_++] = set ? input_one : 0; }
    /// One of so many flags, of which the last stands for any more.
    void one_of(int which, int flags) {
        row_[next_ + std::clamp(which, 0, flags - 1)] = input_one;
        next_ += flags;
    }
    /// Goes on at that place, which leaves zeros for what does not apply.
    void from(std::size_t place) {
        if (place < next_) throw std::logic_error("the network's inputs overlap");
        next_ = place;
    }

private:
    std::span<std::uint8_t> row_;
    std::size_t next_ = 0;
};

/// Whether a tactic card would order the unit to battle, and with a bonus.
bool gives_attack_bonus(const CardType& card, const Battle& battle, const Unit& unit) {
    const CardEffect& effect = card.on[unit.type];
    if (!effect.orders || card.combat == Combat::none) return false;
    if (card.contact != Contact::either && battle.touches_enemy(unit) != (card.contact == Contact::in)) return false;
    if (card.is(Orders::through_leaders) && !battle.has_leader(unit.hex)) return false;
    return effect.dice > 0 || (effect.move_and_battle > 1 && !card.is(Orders::whole_section));
}

/// Writes one side's inputs.
class SideReader {
public:
    SideReader(Context& context, const Attacks& attacks, bool hand_seen, SideInputs& inputs)
        : context_(context),
          attacks_(attacks),
          inputs_(inputs),
          side_(context.side),
          hand_seen_(hand_seen),
          held_(context.position.hands[side_].held),
          own_(context.units(side_)),
          foes_(context.units(context.enemy)),
          to_enemy_(context.to_enemy()) {
        for (const Section section : all_sections) sections_[section] = hexes_of(section, context.edge(side_));
        for (const Hex hex : foes_) {
            if (context.is(context.unit_in(hex), Arm::cavalry)) foes_horse_.add(hex);
            if (context.is(context.unit_in(hex), Arm::artillery)) foes_guns_.add(hex);
        }
        if (const HexSet bridge = context.bridge_to_seize(side_) | context.bridge_to_seize(context.enemy);
            !bridge.empty())
            bridge_ = bridge.first();
        if (hand_seen) sort_hand();
    }

    /// Gives the steps that its fighting units have to go.
    int run() {
        inputs_.pieces.clear();
        for (const Hex hex : context_.pieces(side_)) inputs_.pieces.push_back(piece(hex));
        inputs_.army = {};
        Row row(inputs_.army);
        score(row);
        prospects(row);
        row.from(32);
        if (hand_seen_) hand(row);
        row.from(50);
        goals(row);
        return steps_to_close_;
    }

private:
    void sort_hand() {
        for (const Card id : held_.kinds()) {
            const CardType& card = context_.card(id);
            if (!card.is(Orders::by_section)) tactics_.push_back(&card);
            const SectionOrders given = card.section_orders(context_.hands[side_]);
            for (const Section section : all_sections) {
                cards_for_[section] += given[section] > 0 ? held_.count(id) : 0;
                most_orders_[section] = std::max(most_orders_[section], given[section]);
            }
        }
    }

    [[gnu::flatten]] PieceInputs piece(Hex hex) {
        PieceInputs inputs{};
        Row row(inputs);
        const Unit& unit = context_.unit_in(hex);
        const bool alone = unit.hex == Hex::off;
        const int steps = to_enemy_[hex];
        row.flag(alone);
        leader(hex, row);
        row.from(5);
        if (!alone) troops(unit, steps, row);
        row.from(29);
        ground(hex, steps, row);
        threats(hex, unit, row);
        row.from(64);
        if (!alone) chances(unit, steps, row);
        row.from(77);
        aims(hex, unit, row);
        row.from(inputs.size());
        return inputs;
    }

    void leader(Hex hex, Row& row) const {
        if (!context_.has_leader(hex)) return;
        const LeaderId id = context_.position.leader_in[hex];
        row.flag(true);
        row.flag(context_.is_vital(id));
        row.flag(context_.set_up(id).free_order);
        row.worth(static_cast<float>(context_.scenario.stakes.loss[piece_of(id)]));
    }

    void troops(const Unit& unit, int steps, Row& row) {
        const UnitType& type = context_.type(unit);
        const goals::Piece number = context_.number_of(unit);
        const goals::Stakes& stakes = context_.scenario.stakes;
        row.one_of(static_cast<int>(type.arm), 3);
        row.one_of(unit.blocks - 1, 4);
        row.count(unit.blocks, 3);
        row.count(unit.full - unit.blocks, 2);
        row.count(2 + (2 * type.melee_bonus.still) + type.melee_bonus_against_infantry, 4);
        row.count(type.fire_bonus.still);
        row.count(type.move, 2);
        row.count(type.move_and_battle, 2);
        row.flag(!type.sabres_hit);
        row.count(type.hexes_per_flag - 1);
        row.flag(type.is(Trait::cuirass) || type.battalion_mass);
        row.flag(unit.square);
        row.worth(stakes.fatal.has(number)
                      ? 4
                      : static_cast<float>(stakes.loss[number] + (unit.blocks * stakes.strength[number])));

        const bool supported =
            !unit.square && (neighbours[unit.hex] & context_.pieces(side_)).size() >= friends_for_support;
        row.count(type.ignores_flags + (context_.has_leader(unit.hex) ? 1 : 0) + (supported ? 1 : 0) +
                      context_.terrain(unit.hex).cover.ignores_flags[side_],
                  2);
        row.flag(supported);
        const Edge rear = context_.rear_edge(side_, unit.hex);
        const HexSet room = rule_to_stand(context_, unit) ? HexSet() : context_.room_for(unit);
        const HexSet behind = rear_of(HexSet::of(unit.hex), rear) & room;
        row.one_of(behind.size(), 3);
        row.flag(!rear_of(behind, rear).meets(room));

        blocks_ += unit.blocks;
        if (unit.blocks == 1) ++last_blocks_;
        if (steps <= 4) ++arms_near_[type.arm];
        const bool runs = recruit::is_runner(context_, unit);
        if (runs || (steps <= 3 && unit.blocks > 1)) busy_.add(unit.hex);
        if (!runs && unit.blocks > 1 && steps < recruit::Steps::cut_off)
            steps_to_close_ += std::max(0, steps - (type.arm == Arm::artillery ? 3 : 1));
    }

    void ground(Hex hex, int steps, Row& row) const {
        const Terrain& terrain = context_.terrain(hex);
        row.count(terrain.cover.melee_into[Arm::infantry], 2);
        row.count(terrain.cover.fire_into[Arm::infantry], 2);
        row.count(terrain.cover.out_of[Arm::infantry] + terrain.cover.out_of[Arm::artillery], 2);
        row.flag(terrain.hill);
        row.flag(has_works(context_.position.works, hex));
        row.count(rows_from(context_.edge(side_), hex), 4);
        row.flag(sections_[Section::centre].has(hex));
        row.flag(sections_[Section::left].has(hex) || sections_[Section::right].has(hex));
        row.one_of(steps - 1, 5);
        row.count(std::min(steps, 12), 4);
        row.count((neighbours[hex] & own_).size(), 2);
        row.count((neighbours[hex] & foes_).size(), 2);
        row.count((within[2][hex] & own_).size() - 1, 4);
        row.count((within[2][hex] & foes_).size(), 3);
        row.count((within[3][hex] & foes_).size(), 4);
        row.flag(neighbours[hex].meets(foes_horse_));
        row.count((within[3][hex] & foes_horse_).size(), 2);
        row.count((within[3][hex] & foes_guns_).size(), 2);
    }

    void threats(Hex hex, const Unit& unit, Row& row) {
        const Exposure& exposure = attacks_.at(hex);
        if (exposure.all == 0 && exposure.faces_in_reach == 0) return;
        for (const int faces : exposure.worst) row.count(faces, 8);
        row.count(exposure.by_fire, 8);
        row.count(exposure.worst_by_horse, 8);
        row.count(exposure.standing_melees, 2);
        row.count(exposure.charges, 2);
        row.worth(2 * kill_chance(context_, unit, exposure.worst[0]));
        row.worth(2 * kill_chance(context_, unit, exposure.worst[0] + exposure.worst[1]));
        const float aimed = kill_chance(context_, unit, exposure.faces_aimed);
        row.count(exposure.faces_aimed, 8);
        row.count(exposure.faces_in_reach, 8);
        row.worth(2 * aimed);
        row.worth(2 * kill_chance(context_, unit, exposure.faces_in_reach));
        losses_now_ += aimed * static_cast<float>(context_.scenario.stakes.loss[context_.number_of(unit)]);
    }

    /// What it could do, and the cards that it could do it with.
    void chances(const Unit& unit, int steps, Row& row) {
        const Exposure& exposure = attacks_.at(unit.hex);
        row.count(exposure.best_melee, 8);
        row.count(exposure.best_fire, 8);
        row.count(exposure.targets, 3);
        row.worth(2 * exposure.best_worth);
        row.worth(2 * exposure.best_kill);
        if (exposure.best_worth > 0) threats_.push_back({unit.hex, exposure.best_worth});

        // The script knows more of one attack: flags, squares and cavalry that retires.
        const float worth = exposure.may_battle ? std::min(recruit::best_attack(context_, unit), 3.0F) : 0;
        battles_ += worth;
        row.flag(exposure.may_battle);
        row.worth(2 * worth);
        row.count(exposure.battle_faces, 8);
        row.count(exposure.reply_faces, 8);

        if (!hand_seen_) return;
        int cards = 0;
        int orders = 0;
        for (const Section section : all_sections) {
            if (!sections_[section].has(unit.hex)) continue;
            cards += cards_for_[section];
            orders = std::max(orders, most_orders_[section]);
        }
        row.flag(cards == 0);
        row.count(cards, 2);
        row.count(orders, 3);
        if (steps <= 4)
            row.count(std::ranges::count_if(
                tactics_, [&](const CardType* card) { return gives_attack_bonus(*card, context_, unit); }));
    }

    /// How it stands to the objectives, the exits and the bridge.
    void aims(Hex hex, const Unit& unit, Row& row) {
        const std::size_t first = 77;
        if (!context_.scenario.objectives.empty() && unit.hex != Hex::off) objectives(unit, row);
        row.from(first + 5);
        if (unit.hex != Hex::off && recruit::is_runner(context_, unit)) {
            const int steps = context_.to_exit()[hex];
            const int move = std::max(1, context_.type(unit).move);
            orders_to_exit_.push_back((steps + move) / move);
            row.worth(static_cast<float>(context_.scenario.stakes.exit[context_.number_of(unit)]));
            row.count(16 - steps, 6);
            row.count(6, 2 * orders_to_exit_.back());
        }
        row.from(first + 8);
        if (bridge_ == Hex::off) return;
        row.flag(hex == bridge_);
        row.count(6 - distance(hex, bridge_), 3);
        row.flag(context_.scenario.demolition->side == side_ && !context_.scenario.demolition->far_bank.has(hex));
    }

    void objectives(const Unit& unit, Row& row) const {
        PerSide<float> worth;
        float near = 0;
        for (const Objective& objective : context_.scenario.objectives) {
            if (!within[1][unit.hex].meets(objective.hexes) || is_settled(context_, objective, side_)) continue;
            const float share = 1.0F / static_cast<float>(objective.needs.value_or((objective.hexes.size() + 1) / 2));
            if (!objective.hexes.has(unit.hex)) {
                near += share * objective.banners;
                continue;
            }
            if (objective.pieces.has(context_.number_of(unit)))
                worth[side_] += share * static_cast<float>(objective.worth[side_]);
            worth[context_.enemy] += share * static_cast<float>(objective.worth[context_.enemy]);
        }
        const int steps = context_.to_objective()[unit.hex];
        row.worth(worth[side_]);
        row.worth(worth[context_.enemy]);
        row.worth(near);
        row.count(4 - steps, 2);
        row.worth(context_.urge * static_cast<float>(10 - steps) / 8);
    }

    void score(Row& row) const {
        const int needs = context_.needs[side_];
        row.one_of(needs - 1, 6);
        row.count(needs, 3);
        row.flag(!context_.scenario.scores_for_units[side_]);
        row.count(own_.size(), 8);
        row.count(blocks_, 24);
        row.count(last_blocks_, 2);
        row.count(context_.hands[side_], 4);
        row.count(context_.position.iron_will[side_], 2);
        row.count(context_.position.guerrillas[side_]);
        row.count(std::min(context_.position.turn.number, 60), 20);
        row.flag(context_.position.turn.step == Step::card);
    }

    /// Only a few units get an order, so its best attacks count apart.
    void prospects(Row& row) {
        rank_by(threats_, &Threat::worth);
        row.worth(2 * battles_);
        row.worth(2 * losses_now_);
        row.worth(2 * losses_now_ / static_cast<float>(std::max(1, context_.needs[context_.enemy])));
        for (std::size_t rank = 0; rank < 4; ++rank) row.worth(rank < threats_.size() ? 2 * threats_[rank].worth : 0);
        const auto in = [&](Section section) {
            SectionOrders orders;
            orders[section] = 3;
            return worth_of(orders);
        };
        const auto [weaker, stronger] = std::minmax({in(Section::left), in(Section::right)});
        row.worth(in(Section::centre));
        row.worth(stronger);
        row.worth(weaker);
        const auto [fewer, more] =
            std::minmax({(busy_ & sections_[Section::left]).size(), (busy_ & sections_[Section::right]).size()});
        row.count((busy_ & sections_[Section::centre]).size(), 4);
        row.count(more, 4);
        row.count(fewer, 4);
    }

    /// Of the best attacks that those orders, or so many of a tactic card's, would allow.
    [[nodiscard]] float worth_of(SectionOrders left, const CardType* tactic = nullptr) const {
        int tactics = tactic == nullptr ? 0 : recruit::weight::usual_tactic_orders;
        float sum = 0;
        for (const auto& [hex, worth] : threats_) {
            if (tactics > 0 && gives_attack_bonus(*tactic, context_, context_.unit_in(hex))) {
                --tactics;
                sum += 1.25F * worth;
            }
            for (const Section section : all_sections) {
                if (left[section] == 0 || !sections_[section].has(hex)) continue;
                --left[section];
                sum += worth;
                break;
            }
        }
        return sum;
    }

    enum class Kind : std::uint8_t {
        infantry,
        cavalry,
        guns,
        march,
        first_strike,
        leaders,
        rally,
        dice,
        counter,
        other
    };

    static Kind kind_of(const CardType& card) {
        if (card.arm) return static_cast<Kind>(*card.arm);
        if (card.combat == Combat::none) return Kind::march;
        switch (card.orders) {
            case Orders::first_strike: return Kind::first_strike;
            case Orders::through_leaders: return Kind::leaders;
            case Orders::rally: return Kind::rally;
            case Orders::by_dice: return Kind::dice;
            case Orders::counter_attack: return Kind::counter;
            default: return Kind::other;
        }
    }

    /// A card is worth the units that it could order where they matter.
    void hand(Row& row) const {
        SectionOrders busy;
        for (const Section section : all_sections) busy[section] = (busy_ & sections_[section]).size();
        Table<Kind, int, 10> kinds;
        std::array<float, 2> best{};
        int all = 0;
        int most = 0;
        int useful = 0;
        int idle = 0;
        for (const Card id : held_.kinds()) {
            const CardType& card = context_.card(id);
            const int count = held_.count(id);
            const SectionOrders given = card.section_orders(context_.hands[side_]);
            float worth = worth_of(given, card.is(Orders::by_section) ? nullptr : &card);
            for (float& place : best) {
                if (worth > place) std::swap(worth, place);
            }
            if (!card.is(Orders::by_section)) {
                int uses = card.arm ? std::min(arms_near_[*card.arm], recruit::weight::usual_tactic_orders) : 2;
                if (card.is(Orders::through_leaders)) uses = context_.leaders(side_).size();
                kinds[kind_of(card)] += count * uses;
                continue;
            }
            int orders = 0;
            for (const Section section : all_sections) orders += std::min(given[section], busy[section]);
            all += count * card.all_section_orders(context_.hands[side_]);
            most = std::max(most, orders);
            useful += count * orders;
            idle += orders == 0 ? count : 0;
        }
        row.flag(true);
        row.count(held_.size(), 4);
        for (const float worth : best) row.worth(worth);
        row.count(all, 8);
        row.count(most, 3);
        row.count(useful, 6);
        row.count(idle, 2);
        for (const int uses : kinds.values) row.count(uses, 3);
    }

    void goals(Row& row) {
        float to_lose = 0;
        float to_come = 0;
        float under_way = 0;
        float open = 0;
        for (const Objective& objective : context_.scenario.objectives) {
            if (!objective.scores(side_) || is_settled(context_, objective, side_)) continue;
            const auto worth = static_cast<float>(objective.worth[side_]);
            const int there = (objective.hexes & own_).size();
            const int needs = objective.needs.value_or((objective.hexes & foes_).size() + 1);
            const bool scored = objective.slots[side_] && has_taken(context_, objective, side_);
            (scored ? to_lose : there >= needs ? to_come : open) += worth;
            if (there < needs) under_way += worth * static_cast<float>(there) / static_cast<float>(needs);
        }
        row.worth(to_lose);
        row.worth(to_come);
        row.flag(to_come >= static_cast<float>(context_.needs[side_]));
        row.worth(under_way);
        row.worth(open / 2);
        row.from(55);
        if (!orders_to_exit_.empty()) runners(row);
        row.from(60);
        if (bridge_ == Hex::off || context_.scenario.demolition->side != side_) return;
        row.flag(true);
        row.worth(recruit::bridge_risk(context_));
        row.worth(std::min(context_.bridge_stake, recruit::weight::sudden_death) / 3);
        row.flag(context_.bridge_stake >= static_cast<float>(context_.needs[context_.enemy]));
    }

    /// Only the units nearest the exits, as many as it takes to win, count.
    void runners(Row& row) {
        std::ranges::sort(orders_to_exit_);
        const int needs = context_.needs[side_];
        int all = 0;
        int next = 0;
        for (int rank = 0; rank < needs; ++rank) {
            const bool missing = std::cmp_greater_equal(rank, orders_to_exit_.size());
            all += missing ? far_from_an_exit : std::min(orders_to_exit_[rank], far_from_an_exit);
            if (rank < 2) next = all;
        }
        row.count(all, 12);
        row.count(12, all + 2);
        row.count(next, 6);
        row.count(4 + needs - static_cast<int>(orders_to_exit_.size()), 2);
        row.flag(std::cmp_less(orders_to_exit_.size(), needs));
    }

    struct Threat {
        Hex hex;
        float worth;
    };

    Context& context_;
    const Attacks& attacks_;
    SideInputs& inputs_;
    Side side_;
    bool hand_seen_;
    const Cards& held_;
    HexSet own_;
    HexSet foes_;
    HexSet foes_horse_;
    HexSet foes_guns_;
    const recruit::Steps& to_enemy_;
    Table<Section, HexSet, 3> sections_;
    /// While it stands.
    Hex bridge_ = Hex::off;
    SectionOrders cards_for_;
    SectionOrders most_orders_;
    FixedList<const CardType*, max_cards> tactics_;

    // Summed over its pieces.
    FixedList<Threat, max_units> threats_;
    FixedList<int, max_units> orders_to_exit_;
    HexSet busy_;
    PerArm<int> arms_near_;
    int blocks_ = 0;
    int last_blocks_ = 0;
    int steps_to_close_ = 0;
    float battles_ = 0;
    float losses_now_ = 0;
};

}  // namespace

Side mover_of(const Position& position) {
    return position.turn.step <= Step::card ? enemy_of(position.turn.active) : position.turn.active;
}

void Inputs::read(Position& position, Viewer viewer) {
    const PerSide<int> hands{{position.hands[Side::first].held.size(), position.hands[Side::second].held.size()}};
    Context first(scenario_, position, Side::first, hands);
    Context second = first.reversed();
    const PerSide<Context*> contexts{{&first, &second}};
    attacks_.survey(contexts);
    for (const Side side : both_sides)
        steps_to_close[side] = SideReader(*contexts[side], attacks_, sees_secrets_of(viewer, side), sides[side]).run();
}

}  // namespace vedette::hex::veteran
