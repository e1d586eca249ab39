#include "bots/area/veteran/features.hpp"

#include <algorithm>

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

/// One army's terms, as they are added up.
class Reckoning {
public:
    Reckoning(const Battle& battle, const Atlas& atlas, const Host& own, const Host& enemy)
        : battle_(battle),
          atlas_(atlas),
          own_(own),
          enemy_(enemy),
          reports_(recruit::Reports::on(battle, atlas, own.side)) {
        const int turns_after = battle.scenario.turns - battle.position.turn.number;
        next_ = turns_after > 0 ? 1 : 0;
        lasting_ = (std::min(turns_after, longest_view) + 0.5F) / (longest_view + 0.5F);
    }

    Table<Term, float, terms> count() {
        sums_[Term::turns_left] = lasting_;
        sums_[Term::another_turn] = next_;
        count_army();
        for (const Stack& stack : own_.stacks) {
            count_place(stack);
            count_perils(stack);
            count_blows(stack);
        }
        for (const Atlas::Prize& prize : atlas_.prizes) {
            if (!battle_.position.control[own_.side].has(prize.area))
                sums_[Term::prize_lasting] += lasting_ * prize.worth;
        }
        return sums_;
    }

private:
    void count_army() {
        const Position& position = battle_.position;
        const Pieces pieces = (position.on_map | position.waiting) & battle_.scenario.pieces_of[own_.side];
        const Body body = recruit::body_of(battle_, atlas_, pieces);
        sums_[Term::foot_lasting] = lasting_ * body.foot;
        sums_[Term::horse_and_guns_lasting] = lasting_ * (body.horse + body.guns);
        for (const Piece id : battle_.only(Kind::leader, pieces) - battle_.scenario.with_trait[Trait::spare])
            sums_[Term::leaders_lasting] += lasting_ * (1 + ratings_of(battle_, id).tactical);
        sums_[Term::on_a_roll_next] = next_ * own_.on_a_roll;
        // Reinforcements that wait are as far off as any, or it would pay to leave them there.
        count_march(recruit::body_of(battle_, atlas_, pieces & position.waiting), longest_march);
    }

    void count_march(const Body& body, int march) {
        sums_[Term::foot_march_lasting] += lasting_ * body.foot * march;
        sums_[Term::guns_march_lasting] += lasting_ * body.guns * march;
    }

    void count_place(const Stack& stack) {
        constexpr int one_area = 2;
        const int way = reports_.marches(battle_, atlas_, recruit::Goal::enemy, Gait::foot)[stack.area];
        const int march = reports_.contact().has(stack.area) ? one_area : std::clamp(way, one_area, longest_march);
        const float near = 2.0F * one_area / (one_area + march);
        count_march(stack.body, march);
        sums_[Term::foot_near_now] += near * stack.ready[When::now].foot;
        sums_[Term::horse_near_now] += near * stack.ready[When::now].horse;

        sums_[Term::exposed_lasting] += lasting_ * stack.all_scored * 2 / (1 + stack.from_foot);
        if (atlas_.home[own_.side] == atlas_.home[enemy_.side] || atlas_.home[own_.side].has(stack.area)) return;
        sums_[Term::far_from_home_lasting] +=
            lasting_ * stack.all_scored * std::min(farthest_from_home, atlas_.hops_to_prize(stack.area));
    }

    void count_perils(const Stack& stack) {
        // A stack can be assaulted only so often, and falls back from the worst: more of a threat adds less and less.
        const auto harried = [&](When when) { return stack.hits[when] / (1 + stack.hits[when]); };
        const float now = stack.scored * harried(When::now);
        const float next = next_ * stack.scored * harried(When::later);
        sums_[Term::harried_now] += now;
        sums_[Term::harried_next] += next;
        if (stack.ways_out == 0) sums_[Term::trapped_now] += now;
        if (stack.ways_out <= 1) sums_[Term::hemmed_in_next] += next;
        if (stack.ways_out == 2) sums_[Term::two_ways_out_next] += next;
        if (stack.body.longs == 0)
            sums_[Term::horse_and_guns_harried_now] +=
                lasting_ * (stack.body.horse + stack.body.guns) * harried(When::now);
    }

    void count_blows(const Stack& stack) {
        sums_[Term::horse_blows_next] += next_ * stack.best_blow * stack.ready[When::later].horse;
        sums_[Term::shots_now] += stack.best_shot * stack.ready[When::now].guns;
        sums_[Term::shots_next] += next_ * stack.best_shot * stack.ready[When::later].guns;
    }

    const Battle& battle_;
    const Atlas& atlas_;
    const Host& own_;
    const Host& enemy_;
    recruit::Reports& reports_;
    float next_;
    float lasting_;
    Table<Term, float, terms> sums_;
};

/// From 0 if the first side is clearly the weaker to 1 if it is clearly the stronger.
float lead_of_first_side(const Battle& battle) {
    const float first = recruit::army_strength(battle, Side::first);
    const float share = first / std::max(1.0F, first + recruit::army_strength(battle, Side::second));
    return std::clamp(0.5F + ((share - 0.5F) / (2 * clear_lead)), 0.0F, 1.0F);
}

}  // namespace

Features features_of(const Battle& battle, const Atlas& atlas) {
    Host first(battle, atlas, Side::first);
    Host second(battle, atlas, Side::second);
    weigh_threats(battle, atlas, first, second);
    weigh_threats(battle, atlas, second, first);
    const auto own = Reckoning(battle, atlas, first, second).count();
    const auto other = Reckoning(battle, atlas, second, first).count();
    const double lead = lead_of_first_side(battle);
    const Table<Whose, double, 3> first_share{{1, lead, 1 - lead}};
    const Table<Whose, double, 3> second_share{{1, 1 - lead, lead}};
    Features features{Rules::margin(battle.scenario, battle.position)};
    std::ranges::transform(counted_features, features.begin() + 1, [&](const Feature& feature) {
        return (first_share[feature.whose] * own[feature.term]) - (second_share[feature.whose] * other[feature.term]);
    });
    return features;
}

}  // namespace vedette::area::veteran
