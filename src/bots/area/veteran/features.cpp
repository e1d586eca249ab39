#include <algorithm>

#include "bots/area/veteran/parts.hpp"
#include "bots/area/veteran/threats.hpp"
#include "rules/area/command.hpp"
#include "rules/area/rules.hpp"

namespace vedette::area::veteran {
namespace {

/// An army with this much more of the strength on both sides than half counts wholly as the stronger.
constexpr float clear_lead = 0.06F;
constexpr int longest_view = 6;
/// In areas from the prize that holds the bridges.
constexpr int farthest_from_home = 4;
/// Beyond this march, in half movement points, troops are equally far from the fight.
constexpr int longest_march = 24;

/// What is counted for an army. A term that ends in "now" is about those who have yet to act in this turn, one in
/// "next" counts while there is another turn to come, and one in "lasting" fades over the last six turns.
constexpr auto term_names = std::to_array<std::string_view>({
    "turns left",
    "another turn",

    // What it has, in strength points; leaders by their ratings.
    "foot lasting",
    "horse and guns lasting",
    "leaders lasting",
    "on a roll next",

    // How near that is to the enemy, and how far it has to march.
    "foot near now",
    "horse near now",
    "foot march lasting",
    "guns march lasting",

    // The victory points in its steps: by nearness to the enemy's infantry, and by the way to its own bank.
    "exposed lasting",
    "far from home lasting",

    // The victory points in the next step of each stack, by how hard it could be assaulted: every stack, one with no
    // way out, one with a way at most, and one with two. Then the strength of stacks without a long unit, likewise.
    "harried now",
    "harried next",
    "trapped now",
    "hemmed in next",
    "two ways out next",
    "horse and guns harried now",

    // The best that each of its stacks could do.
    "horse blows next",
    "shots now",
    "shots next",

    // The worth of the prizes that it has yet to take: as it is, by its share of the infantry round them, and by
    // the ways in that it holds.
    "prize lasting",
    "prize in reach",
    "prize well in reach",
    "prize invested",
});
using Terms = Table<FeatureId<term_names>, float, term_names.size()>;

/// One army's terms, as they are added up.
class FeatureCounter {
public:
    FeatureCounter(const Battle& battle, const MapCache& map_cache, const ArmyStacks& own, const ArmyStacks& enemy)
        : battle_(battle),
          map_cache_(map_cache),
          own_(own),
          enemy_(enemy),
          enemy_cache_(recruit::EnemyCache::on(battle, map_cache, own.side)) {
        const int turns_after = battle.scenario.turns - battle.position.turn.number;
        next_ = turns_after > 0 ? 1 : 0;
        lasting_ = (std::min(turns_after, longest_view) + 0.5F) / (longest_view + 0.5F);
    }

    Terms count() {
        sums_["turns left"] = lasting_;
        sums_["another turn"] = next_;
        count_army();
        for (const Stack& stack : own_.stacks) {
            count_place(stack);
            count_dangers(stack);
            count_attacks(stack);
        }
        for (const MapCache::Prize& prize : map_cache_.prizes) {
            if (!battle_.position.control[own_.side].has(prize.area)) count_siege(prize);
        }
        return sums_;
    }

private:
    /// Its infantry's strength, counted less for each area from the prize.
    [[nodiscard]] float foot_round(const ArmyStacks& army, Area prize) const {
        float foot = 0;
        for (const Stack& stack : army.stacks) {
            const int hops = map_cache_.hops(prize, stack.area);
            foot += stack.group.foot * 4 / (3 + (hops * hops));
        }
        return foot;
    }

    void count_siege(const MapCache::Prize& prize) {
        constexpr float turns_to_storm = 3;
        constexpr float token_defence = 8;
        float gates = 0;
        float ready = 0;
        for (const Stack& stack : own_.stacks) {
            if (map_cache_.hops(prize.area, stack.area) != 1 || stack.group.foot == 0) continue;
            ++gates;
            if (stack.ready[When::now].foot > 0) ready = 1;
        }
        const float turns = static_cast<float>(battle_.scenario.turns - battle_.position.turn.number) + (ready / 2);
        const float worth = prize.worth * std::min(1.0F, turns / turns_to_storm);
        const float attack = foot_round(own_, prize.area);
        const float share = attack / (attack + foot_round(enemy_, prize.area) + token_defence);
        sums_["prize lasting"] += lasting_ * prize.worth;
        sums_["prize in reach"] += worth * share;
        sums_["prize well in reach"] += worth * share * share * share;
        sums_["prize invested"] += worth * std::min(gates, 2.0F);
    }

    void count_army() {
        const Position& position = battle_.position;
        const Pieces pieces = (position.on_map | position.waiting) & battle_.scenario.pieces_of[own_.side];
        const Group group = recruit::group_of(battle_, map_cache_, pieces);
        sums_["foot lasting"] = lasting_ * group.foot;
        sums_["horse and guns lasting"] = lasting_ * (group.horse + group.guns);
        for (const Piece id : battle_.only(Kind::leader, pieces) - battle_.scenario.with_trait[Trait::spare])
            sums_["leaders lasting"] += lasting_ * (1 + ratings_of(battle_, id).tactical);
        sums_["on a roll next"] = next_ * own_.on_a_roll;
        // Waiting reinforcements count as far away, or it would pay never to bring them on.
        count_march(recruit::group_of(battle_, map_cache_, pieces & position.waiting), longest_march);
    }

    void count_march(const Group& group, int march) {
        sums_["foot march lasting"] += lasting_ * group.foot * march;
        sums_["guns march lasting"] += lasting_ * group.guns * march;
    }

    void count_place(const Stack& stack) {
        constexpr int one_area = 2;
        const int way = enemy_cache_.marches(battle_, map_cache_, recruit::Goal::enemy, Gait::foot)[stack.area];
        const int march = enemy_cache_.contact().has(stack.area) ? one_area : std::clamp(way, one_area, longest_march);
        const float near = 2.0F * one_area / (one_area + march);
        count_march(stack.group, march);
        sums_["foot near now"] += near * stack.ready[When::now].foot;
        sums_["horse near now"] += near * stack.ready[When::now].horse;

        sums_["exposed lasting"] += lasting_ * stack.all_scored * 2 / (1 + stack.from_foot);
        if (map_cache_.home[own_.side] == map_cache_.home[enemy_.side] || map_cache_.home[own_.side].has(stack.area))
            return;
        sums_["far from home lasting"] +=
            lasting_ * stack.all_scored * std::min(farthest_from_home, map_cache_.hops_to_prize(stack.area));
    }

    void count_dangers(const Stack& stack) {
        // A stack can be assaulted only so often, and falls back from the worst: more of a threat adds less and less.
        const auto harried = [&](When when) { return stack.hits[when] / (1 + stack.hits[when]); };
        const float now = stack.scored * harried(When::now);
        const float next = next_ * stack.scored * harried(When::later);
        sums_["harried now"] += now;
        sums_["harried next"] += next;
        if (stack.ways_out == 0) sums_["trapped now"] += now;
        if (stack.ways_out <= 1) sums_["hemmed in next"] += next;
        if (stack.ways_out == 2) sums_["two ways out next"] += next;
        if (stack.group.longs == 0)
            sums_["horse and guns harried now"] +=
                lasting_ * (stack.group.horse + stack.group.guns) * harried(When::now);
    }

    void count_attacks(const Stack& stack) {
        sums_["horse blows next"] += next_ * stack.best_assault * stack.ready[When::later].horse;
        sums_["shots now"] += stack.best_shot * stack.ready[When::now].guns;
        sums_["shots next"] += next_ * stack.best_shot * stack.ready[When::later].guns;
    }

    const Battle& battle_;
    const MapCache& map_cache_;
    const ArmyStacks& own_;
    const ArmyStacks& enemy_;
    recruit::EnemyCache& enemy_cache_;
    float next_;
    float lasting_;
    Terms sums_;
};

/// From 0 if the first side is clearly the weaker to 1 if it is clearly the stronger.
float lead_of_first_side(const Battle& battle) {
    const float first = recruit::army_strength(battle, Side::first);
    const float share = first / std::max(1.0F, first + recruit::army_strength(battle, Side::second));
    return std::clamp(0.5F + ((share - 0.5F) / (2 * clear_lead)), 0.0F, 1.0F);
}

}  // namespace

std::vector<std::string> feature_names() {
    std::vector<std::string> names{"margin"};
    for (const std::string_view term : term_names) {
        for (const char* whose : {"", ", stronger", ", weaker"}) names.push_back(std::string(term) + whose);
    }
    return names;
}

std::vector<double> features_of(const Battle& battle, const MapCache& map_cache) {
    ArmyStacks first(battle, map_cache, Side::first);
    ArmyStacks second(battle, map_cache, Side::second);
    weigh_threats(battle, map_cache, first, second);
    weigh_threats(battle, map_cache, second, first);
    const auto own = FeatureCounter(battle, map_cache, first, second).count();
    const auto other = FeatureCounter(battle, map_cache, second, first).count();
    const double lead = lead_of_first_side(battle);
    std::vector<double> features{Rules::margin(battle.scenario, battle.position)};
    for (std::size_t term = 0; term < term_names.size(); ++term) {
        const double ours = own.values[term];
        const double theirs = other.values[term];
        features.insert(features.end(),
                        {ours - theirs, (lead * ours) - ((1 - lead) * theirs), ((1 - lead) * ours) - (lead * theirs)});
    }
    return features;
}

}  // namespace vedette::area::veteran
