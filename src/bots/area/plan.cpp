#include "bots/area/plan.hpp"

#include <algorithm>

#include "bots/area/context.hpp"
#include "rules/area/command.hpp"

namespace vedette::area::recruit {
namespace {

using Prize = MapCache::Prize;

float share_of_infantry_lost(const Battle& battle, Side side) {
    float lost = 0;
    float all = 0;
    for (const Piece id : battle.only(Kind::infantry, battle.scenario.pieces_of[side]) - battle.scenario.markers) {
        lost += battle.position.counters[id].step;
        all += battle.piece(id).track.size();
    }
    return lost / std::max(1.0F, all);
}

bool is_winning(const Battle& battle, Side side) {
    const goals::Victory& victory = battle.scenario.victory;
    return victory.levels[victory.level_of(score_of(battle))].winner == side;
}

/// By the army's strength, its losses and the score.
Task task_of_army(const Context& context) {
    const Weights& weight = context.weight;
    const float odds = army_strength(context, context.side) / std::max(1.0F, army_strength(context, context.enemy));
    if (odds >= weight.attack_when_ahead) return Task::attack;
    const Areas& home = context.map_cache.home[context.side];
    const Areas& enemies = context.occupied(context.enemy);
    const bool river_behind = !context.map_cache.safe_bank[context.side].empty() &&
                              home != context.map_cache.home[context.enemy] &&
                              2 * (enemies & home).size() <= enemies.size();
    if (river_behind && odds < weight.beaten_odds &&
        share_of_infantry_lost(context, context.side) >= weight.beaten_losses) {
        return Task::withdraw;
    }
    if (odds < weight.attack_when_behind - (weight.desperation * context.lateness())) return Task::hold;
    return is_winning(context, context.side) ? Task::hold : Task::attack;
}

/// A formation's units, as the plan sees them.
struct Corps {
    Formation id;
    Area centre;
    float foot;
    /// The strength of its guard infantry, or of all its infantry if it is the commander's own.
    float elite;
    /// All of it is held in reserve.
    bool stays;
};

class Planner {
public:
    Planner(Context& context, Scheme scheme)
        : context_(context), weight_(context.weight), plan_{.scheme = scheme, .task = task_of_army(context)} {
        plan_.missions.values.fill({Area::none, plan_.task});
        const Position& position = context.position;
        Table<Formation, Pieces, max_formations> units;
        for (const Piece id : (position.on_map | position.waiting) & context.scenario.pieces_of[context.side] &
                                  context.scenario.combat_units)
            units[formation_of(context, id)].add(id);
        for (const Formation id : context.scenario.formations.ids()) {
            if (!units[id].empty()) corps_.push_back(corps_of(id, units[id]));
        }
        rank_by(corps_, &Corps::foot);
        for (const Prize& prize : context.map_cache.prizes)
            (position.control[context.side].has(prize.area) ? held_ : wanted_).add(prize.area);
    }

    Plan draw() {
        if (corps_.empty() || context_.occupied(context_.enemy).empty()) return plan_;
        const Corps* reserve = reserve_corps();
        const Corps& main = main_corps(reserve);
        if (plan_.task == Task::hold && context_.map_cache.wide_front) share_out_the_front();
        give_mission(main, true);
        for (const Corps& corps : corps_) {
            if (&corps != &main) give_mission(corps, &corps == reserve);
        }
        if (reserve != nullptr && !time_to_commit(main)) {
            plan_.missions[reserve->id] = {behind(main, *reserve), Task::reserve};
            plan_.main_effort.remove(reserve->id);
        }
        if (plan_.task == Task::hold) retake_prizes();
        if (plan_.task == Task::withdraw) leave_a_rearguard();
        if (plan_.task != Task::withdraw) follow_the_scenario();
        aim_the_guns();
        return plan_;
    }

private:
    [[nodiscard]] float hops(Area a, Area b) const { return static_cast<float>(context_.map_cache.hops(a, b)); }

    /// The area that costs least, or `none`.
    template <class Cost>
    static Area cheapest(const Areas& areas, Cost cost) {
        Best<Area> best{Area::none};
        for (const Area area : areas) best.consider(area, -cost(area));
        return best.choice;
    }

    [[nodiscard]] Area nearest(const Areas& areas, Area from) const {
        return cheapest(areas, [&](Area area) { return hops(from, area); });
    }

    [[nodiscard]] Corps corps_of(Formation id, const Pieces& all) const {
        const Pieces free = all.where([&](Piece unit) { return !context_.held(unit); });
        const Pieces& units = free.empty() ? all : free;
        Areas areas;
        for (const Piece unit : units) areas.add(context_.whereabouts(unit));
        const Area centre = cheapest(areas, [&](Area area) {
            float spread = 0;
            for (const Piece unit : units) spread += context_.sp(unit) * hops(area, context_.whereabouts(unit));
            return spread;
        });
        const Pieces elite = id == context_.hq_formation(context_.side) ? units : context_.only(Trait::guard, units);
        const Pieces fit = units.where([&](Piece unit) { return !context_.exhausted(unit); });
        return {id, centre, context_.group_of(fit).foot, context_.group_of(elite).foot, free.empty()};
    }

    /// None in an army too small to spare one.
    [[nodiscard]] const Corps* reserve_corps() const {
        constexpr int fewest_corps = 3;
        if (std::ranges::count_if(corps_, [](const Corps& corps) { return corps.foot > 0; }) < fewest_corps)
            return nullptr;
        const Corps* best = std::ranges::max_element(corps_, {}, &Corps::elite);
        return best->elite > 0 ? best : nullptr;
    }

    /// The strongest, or the one farthest out on the scheme's wing.
    [[nodiscard]] const Corps& main_corps(const Corps* reserve) const {
        const Corps& strongest = corps_[corps_.begin() == reserve ? 1 : 0];
        if (plan_.scheme.wing() == Scheme::Wing::centre) return strongest;
        const Area prize = plan_.task == Task::attack ? nearest(wanted_, strongest.centre) : Area::none;
        const Area ahead = prize != Area::none ? prize : nearest(context_.occupied(context_.enemy), strongest.centre);
        const Point from = context_.ground(strongest.centre).centre;
        const Point to = context_.ground(ahead).centre;
        Best<const Corps*> best{&strongest, 0};
        for (const Corps& corps : corps_) {
            if (&corps == reserve || corps.foot < weight_.least_main_effort * strongest.foot) continue;
            const Point at = context_.ground(corps.centre).centre;
            const float left = (static_cast<float>(to.x - from.x) * static_cast<float>(at.y - from.y)) -
                               (static_cast<float>(to.y - from.y) * static_cast<float>(at.x - from.x));
            best.consider(&corps, plan_.scheme.wing() == Scheme::Wing::left ? left : -left);
        }
        return *best.choice;
    }

    void give_mission(const Corps& corps, bool main) {
        if (plan_.task == Task::withdraw) return;
        const Area place = plan_.task == Task::attack ? target_for(corps, main) : post_for(corps, main);
        plan_.missions[corps.id].place = place;
        if (!corps.stays || !context_.map_cache.wide_front) given_.add(place);
        // The army masses on a prize: whoever has come up to it joins the main effort.
        if (main || (corps.foot > 0 && wanted_.has(place) && hops(corps.centre, place) <= weight_.storm_radius))
            plan_.main_effort.add(corps.id);
    }

    /// The enemy who stands most nearly on the way from one area to another.
    [[nodiscard]] Area in_the_way(Area from, Area to, bool infantry) const {
        return cheapest(context_.occupied(context_.enemy), [&](Area area) {
            const bool other_arm = (context_.enemy_in(area).foot > 0) != infantry;
            return hops(from, area) + (to == Area::none ? 0 : weight_.on_the_way * hops(area, to)) +
                   (other_arm ? 1 : 0);
        });
    }

    /// The main effort makes for a prize, and the others for the enemy in their own sectors.
    Area target_for(const Corps& corps, bool main) {
        const Area prize = cheapest(wanted_, [&](Area area) {
            // On a wide front each has its own sector.
            if (context_.map_cache.wide_front)
                return hops(corps.centre, area) - (weight_.prize_near * context_.prize_at(area)) +
                       (corps.foot > 0 && given_.has(area) ? weight_.prize_taken : 0);
            const float share = given_.has(area) && !main ? weight_.prize_shared : 1;
            return -share * context_.prize_at(area) / (weight_.prize_horizon + hops(corps.centre, area));
        });
        if (plan_.objective == Area::none) plan_.objective = prize;
        const bool for_the_prize = main || (corps.foot > 0 && (context_.map_cache.wide_front || !given_.has(prize))) ||
                                   hops(corps.centre, prize) <= weight_.storm_radius;
        return prize != Area::none && for_the_prize ? prize : in_the_way(corps.centre, prize, corps.foot > 0);
    }

    /// Those who are needed where they are stay there. Each of the rest, the nearest to the enemy first, goes to the
    /// prize, held or lost, at which the defence is then most outnumbered.
    void share_out_the_front() {
        const Areas prizes = held_ | wanted_;
        Table<Area, float, max_areas> shortfall;
        for (const Area area : context_.occupied(context_.enemy)) {
            const Area prize = nearest(prizes, area);
            const Group& enemy = context_.enemy_in(area);
            shortfall[prize] += (enemy.foot + (weight_.mounted_garrison * enemy.horse)) * weight_.prize_horizon /
                                std::max(weight_.prize_horizon, hops(area, prize));
        }
        FixedList<std::pair<int, const Corps*>, max_formations> by_range;
        for (const Corps& corps : corps_)
            by_range.push_back({corps.stays ? 0 : context_.enemy_range(corps.centre), &corps});
        std::ranges::sort(by_range);
        for (const auto& [range, corps] : by_range) {
            const auto cost = [&](Area area) {
                return (weight_.shift_march * hops(corps->centre, area)) - shortfall[area] - context_.prize_at(area);
            };
            const Area own = nearest(prizes, corps->centre);
            const bool needed =
                range <= 1 || (range <= weight_.reserve_range && shortfall[own] > 0 && hops(own, corps->centre) <= 1);
            const Area prize = needed ? own : cheapest(prizes, cost);
            sectors_[corps->id] = prize;
            shortfall[prize] -= corps->foot;
        }
    }

    /// Between its prize and the enemy, in the formation's own sector and clear of the other posts.
    Area post_for(const Corps& corps, bool main) {
        const Area prize = sectors_[corps.id] != Area::none ? sectors_[corps.id] : nearest(held_, corps.centre);
        if (prize == Area::none) return corps.centre;
        const bool thrust = main && plan_.scheme.wing() != Scheme::Wing::centre;
        const float depth = weight_.depth[static_cast<std::size_t>(plan_.scheme.temper())] + (thrust ? 1 : 0);
        const Areas near = (context_.ground(prize).bank - context_.occupied(context_.enemy)).where([&](Area area) {
            return hops(prize, area) <= depth;
        });
        return cheapest(near, [&](Area area) {
            const float crowding = given_.has(area) ? 2 : given_.meets(context_.ground(area).overland) ? 1 : 0;
            const int march = std::max<int>(context_.march(Goal::enemy, Gait::foot, area), weight_.stand_off_march);
            return hops(corps.centre, area) + (weight_.post_forward * march) + (weight_.post_apart * crowding);
        });
    }

    [[nodiscard]] bool time_to_commit(const Corps& main) const {
        const int turns = std::min(context_.scenario.turns, weight_.longest_wait);
        const float share = weight_.commit_after[static_cast<std::size_t>(plan_.scheme.temper())];
        if (plan_.task == Task::withdraw || context_.position.turn.number > share * turns) return true;
        if (plan_.task == Task::attack) return hops(main.centre, plan_.objective) <= 1;
        return held_.any([&](Area area) { return context_.enemy_range(area) <= 2; });
    }

    /// Out of the enemy's reach, and near where it will be wanted.
    [[nodiscard]] Area behind(const Corps& main, const Corps& reserve) const {
        const Area prize = plan_.task == Task::hold ? nearest(held_, main.centre) : Area::none;
        const Area wanted_at = prize != Area::none ? prize : main.centre;
        return cheapest(context_.map().areas.ids(), [&](Area area) {
            return hops(wanted_at, area) + (hops(reserve.centre, area) / 2) +
                   (2 * std::max(0, weight_.reserve_range - context_.enemy_range(area)));
        });
    }

    /// Works are open from behind, so all the infantry that is near goes in together.
    void storm_again(Area works) {
        const auto is_near = [&](const Corps& corps) {
            return corps.foot > 0 && !corps.stays && hops(corps.centre, works) <= weight_.storm_radius;
        };
        float foot = 0;
        for (const Corps& corps : corps_) foot += is_near(corps) ? corps.foot : 0;
        if (foot < weight_.odds_to_retake * context_.enemy_in(works).sp()) return;
        for (const Corps& corps : corps_) {
            if (!is_near(corps)) continue;
            plan_.missions[corps.id] = {works, Task::attack};
            plan_.main_effort.add(corps.id);
        }
    }

    void retake_prizes() {
        for (const Area prize : wanted_) {
            if (!context_.ground(prize).works_front.empty()) {
                storm_again(prize);
                continue;
            }
            const Corps* corps =
                std::ranges::min_element(corps_, {}, [&](const Corps& each) { return hops(each.centre, prize); });
            if (hops(corps->centre, prize) <= weight_.storm_radius && corps->foot >= context_.enemy_in(prize).foot)
                plan_.missions[corps->id] = {prize, Task::attack};
        }
    }

    void leave_a_rearguard() {
        const Area prize = nearest(held_, corps_[0].centre);
        if (prize == Area::none) return;
        for (const Corps& corps : corps_) {
            if (corps.foot > 0 && hops(corps.centre, prize) <= weight_.storm_radius)
                plan_.missions[corps.id] = {prize, Task::hold};
        }
    }

    void follow_the_scenario() {
        Table<Formation, const PlannedMission*, max_formations> latest;
        for (const PlannedMission& planned : context_.scenario.armies[context_.side].plan) {
            if (planned.from_turn <= context_.position.turn.number) latest[planned.formation] = &planned;
        }
        for (const Corps& corps : corps_) {
            const Formation wing = context_.scenario.formations[corps.id].wing;
            const PlannedMission* planned = latest[latest[corps.id] != nullptr ? corps.id : wing];
            if (planned == nullptr) continue;
            const Mission& mission = planned->mission;
            const bool attack = mission.task == Task::attack;
            if (mission.task == Task::none || (attack && context_.position.control[context_.side].has(mission.place)))
                continue;
            plan_.missions[corps.id] = mission;
            plan_.main_effort.remove(corps.id);
            if (attack) plan_.main_effort.add(corps.id);
        }
    }

    void aim_the_guns() {
        const Corps* main =
            std::ranges::find_if(corps_, [&](const Corps& corps) { return plan_.main_effort.has(corps.id); });
        if (main != corps_.end()) plan_.blow = in_the_way(main->centre, plan_.missions[main->id].place, true);
    }

    Context& context_;
    const Weights& weight_;
    Plan plan_;
    /// Those with the most infantry first.
    FixedList<Corps, max_formations> corps_;
    Areas held_;
    Areas wanted_;
    /// The prize that a formation is to defend, where that is not just the nearest.
    Table<Formation, Area, max_formations> sectors_;
    /// The places of the missions so far.
    Areas given_;
};

}  // namespace

Plan draw_up(Context& context, Scheme scheme) {
    return Planner(context, scheme).draw();
}

}  // namespace vedette::area::recruit
