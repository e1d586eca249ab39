// Shares the objectives out. A corps' foot keeps to one sector, and each division of horse goes where it is most use.
#include "bots/table/army_plan.hpp"
#include "bots/table/weights.hpp"
#include "rules/table/drill.hpp"
#include "rules/table/places.hpp"
#include "rules/table/victory.hpp"

namespace vedette::table::script {
namespace {

/// No two objectives of one corps are further apart.
constexpr double sector_width = 36;
/// A division that stands off goes on again on every turn whose number is a multiple of this.
constexpr int stands_off_for = 3;
constexpr std::size_t other_objectives = 3;

Memo memo_for(DivisionId division, ObjectiveId objective, Resolve resolve) {
    return {static_cast<std::uint8_t>(division),
            static_cast<std::uint8_t>(static_cast<unsigned>(objective) +
                                      (static_cast<unsigned>(resolve) * max_objectives))};
}

/// The search's resolve is given up now and then, unless its objective has yet to be taken.
bool has_lapsed(const Context& context, Resolve resolve, ObjectiveId objective) {
    if (objective == ObjectiveId::none) return true;
    const int turn = context.position.turn.number;
    if (resolve == Resolve::stand_off) return turn % stands_off_for == 0;
    return turn % (2 * stands_off_for) == 0 && context.holds(objective);
}

/// What a division seems to be about, when nothing is remembered: it is a person's, or the enemy's in a rollout.
ObjectiveId apparent_aim(const Context& context, const DivisionSummary& division) {
    constexpr double near = 14;
    const Order& order = context.staff(context.side).orders[division.id];
    if (order.to != Pose{}) return objective_near(context.scenario, order.to.at, near);
    const Point ahead = heading(front_of(context, division.troops).facing);
    for (const double inches : {near, 2 * near}) {
        if (const ObjectiveId id = objective_near(context.scenario, division.at + (ahead * inches), near);
            id != ObjectiveId::none)
            return id;
    }
    return ObjectiveId::none;
}

/// The enemy's strength astride the road to a place, but not at it.
double in_the_way(const Context& context, Point from, Point to) {
    constexpr double half_width = 12;
    const double length = distance(from, to) - weight::contested_within;
    if (length <= 0) return 0;
    const Point along = towards(from, to, 1) - from;
    double sum = 0;
    for (const Threat& threat : context.threats) {
        const double ahead = dot(threat.at - from, along);
        const double inside = std::min({ahead, length - ahead, half_width - std::abs(cross(threat.at - from, along))});
        if (inside > 0) sum += threat.strength;
    }
    return sum;
}

/// The strength that bears on a place in hand: less for an enemy who is some way off, or has a stream to ford.
double threat_to(const Context& context, Point at) {
    double sum = 0;
    for (const Threat& threat : context.threats) {
        const double inches = distance(threat.at, at);
        if (inches > 2 * weight::contested_within) continue;
        sum += threat.strength * (inches > weight::contested_within ? weight::enemy_coming : 1) *
               (context.ground().on_stream(shape_of(threat.at, at)) ? weight::enemy_over_water : 1);
    }
    return sum;
}

}  // namespace

ObjectiveId ArmyPlan::objective_of(DivisionId division) const {
    const auto id = static_cast<ObjectiveId>(memory_[static_cast<std::size_t>(division)] % max_objectives);
    return context_.scenario.objectives.ids().has(id) ? id : ObjectiveId::none;
}

Resolve ArmyPlan::resolve_of(DivisionId division) const {
    return static_cast<Resolve>(memory_[static_cast<std::size_t>(division)] / max_objectives);
}

void ArmyPlan::send(DivisionId division, ObjectiveId objective, Resolve resolve) {
    const Memo memo = memo_for(division, objective, resolve);
    memory_[memo.slot] = memo.value;
}

const std::vector<ArmyPlan::Prize>& ArmyPlan::prizes() const {
    if (!prizes_.empty()) return prizes_;
    const Ground& ground = context_.ground();
    // An army that is much the weaker has no main effort to make.
    const Side enemy = enemy_of(context_.side);
    const bool can_attack =
        context_.friends(context_.side).size() >=
        weight::numbers_to_attack * (context_.scenario.units_of[enemy] - casualties(context_, enemy)).size();
    for (const ObjectiveId id : context_.scenario.objectives.ids()) {
        const Point at = context_.scenario.objectives[id].at;
        const AreaId area = area_at(ground, at);
        Prize prize{id, at, stake_in(context_.scenario, id), context_.enemy_near(at, weight::contested_within)};
        prize.held = context_.holds(id);
        prize.walled = area != AreaId::none || ground.on_steep(shape_of(at));
        if (area != AreaId::none && !prize.held && context_.garrison_in(area, context_.side) != UnitId::none)
            prize.enemy += weight::walls * ground.areas[area].melee_bonus;
        if (prize.held) {
            prize.enemy = threat_to(context_, at);
            prize.need = 1.5 + (weight::guard_need * prize.enemy);
            prize.worth *= std::min(1.0, weight::quiet_guard + (weight::alarm * prize.enemy));
        } else {
            const double at_hand = context_.enemy_near(at, 2 * weight::contested_within) -
                                   context_.enemy_near(at, weight::contested_within);
            prize.enemy += weight::enemy_at_hand * at_hand;
            prize.need = 1 + prize.worth + (weight::take_need * prize.enemy);
            if (id == main_effort_ && can_attack)
                prize.worth *= 1 + (weight::main_effort * turns_left(context_) / context_.scenario.turns);
        }
        prizes_.push_back(prize);
    }
    return prizes_;
}

void ArmyPlan::share_out() {
    const int turn = context_.position.turn.phase == Phase::deployment ? 1 : 1 + context_.position.turn.number;
    const bool blank = memory_[slot::revised] == 0;
    for (const DivisionSummary& division : context_.divisions) {
        if (blank && context_.position.turn.number > 1 && !missions_[division.id].goal.given) {
            const ObjectiveId aim = apparent_aim(context_, division);
            send(division.id, aim, aim == ObjectiveId::none ? Resolve::usual : Resolve::firm);
        }
        sent_[objective_of(division.id)] += division.strength;
    }
    if (std::exchange(memory_[slot::revised], turn) == turn) return;

    Divisions done;
    for (const bool horse : {false, true}) {
        for (const DivisionSummary& first : context_.divisions) {
            Command command;
            for (const DivisionSummary& division : context_.divisions) {
                const bool with_it = horse ? division.id == first.id : division.corps == first.corps;
                if (with_it && division.mounted == horse && !done.has(division.id) &&
                    !missions_[division.id].goal.given)
                    command.push_back(&division);
            }
            for (const DivisionSummary* division : command) done.add(division->id);
            if (!command.empty()) give_sector(command);
        }
    }
}

/// Tries each objective as the heart of the sector. The nearest division goes there, and each of the rest to the best
/// that is near enough to all the others.
void ArmyPlan::give_sector(const Command& command) {
    for (const DivisionSummary* division : command) sent_[objective_of(division->id)] -= division->strength;
    Best<Table<DivisionId, ObjectiveId, max_divisions>> best{{}, 0};
    for (const Prize& heart : prizes()) {
        Command queue = command;
        std::ranges::sort(queue, {}, [&](const DivisionSummary* division) {
            return std::pair(distance(division->at, heart.at) + (division->spent ? max_table : 0), division->id);
        });
        Strengths sent = sent_;
        Table<DivisionId, ObjectiveId, max_divisions> tried{};
        std::vector<Point> taken;
        double total = 0;
        for (const DivisionSummary* division : queue) {
            Best<const Prize*> choice{&heart};
            for (const Prize& prize : prizes()) {
                const auto is_near = [&](Point at) { return distance(at, prize.at) <= sector_width; };
                if (taken.empty() ? &prize == &heart : std::ranges::all_of(taken, is_near))
                    choice.consider(&prize, static_cast<float>(appeal(*division, prize, sent)));
            }
            total += choice.worth;
            tried[division->id] = choice.choice->id;
            sent[choice.choice->id] += division->strength;
            taken.push_back(choice.choice->at);
        }
        // A corps does not march off and leave a division that cannot break away.
        const auto is_abandoned = [&](const DivisionSummary* division) {
            const bool pinned = context_.position.broken.has(division->id) ||
                                context_.nearest_threat(division->at, weight::at_grips + 4) != nullptr;
            return pinned &&
                   std::ranges::any_of(taken, [&](Point at) { return distance(at, division->at) > sector_width + 4; });
        };
        if (command.size() > 1 && std::ranges::any_of(command, is_abandoned)) total *= weight::abandoning;
        best.consider(tried, static_cast<float>(total));
    }
    for (const DivisionSummary* division : command) {
        const ObjectiveId id = best.choice[division->id];
        const Resolve resolve = resolve_of(division->id);
        const bool lapses = id != objective_of(division->id) || has_lapsed(context_, resolve, id);
        if (appeal_of_exit(*division) > best.worth) {
            send(division->id, ObjectiveId::none, Resolve::firm);
            continue;
        }
        send(division->id, id, lapses ? Resolve::usual : resolve);
        sent_[id] += division->strength;
    }
}

double ArmyPlan::appeal(const DivisionSummary& division, const Prize& prize, const Strengths& sent) const {
    const double others = std::max(0.0, sent[prize.id]);
    const double inches = distance(division.at, prize.at);
    const double filled = others / prize.need;
    const double half_worth_at = division.mounted ? weight::half_worth_to_horse : weight::half_worth_at;
    double appeal = prize.worth / (1 + (inches / half_worth_at)) / (1 + (weight::crowding * filled * filled));
    if (inches - takes_within > division.pace * turns_left(context_)) appeal *= 0.05;
    if (division.mounted && prize.walled && prize.enemy > 0.5) appeal *= weight::horse_at_walls;
    if (!prize.held) appeal /= 1 + (weight::deterrence * prize.enemy / (others + division.strength + 0.1));
    appeal /= 1 + (weight::enemy_on_the_way * in_the_way(context_, division.at, prize.at) / (division.strength + 0.1));
    if (!prize.held && prize.enemy > 1 && context_.ground().on_stream(shape_of(division.at, prize.at)))
        appeal *= weight::over_water;
    if (division.spent) appeal /= 1 + prize.enemy;
    const Units garrisons =
        (division.units - division.troops).where([&](UnitId id) { return context_.is(id, Formation::garrison); });
    const auto is_far = [&](UnitId id) { return distance(context_.pose(id).at, prize.at) > weight::contested_within; };
    if (!garrisons.empty() && garrisons.all(is_far)) appeal /= 1 + (weight::leaving_garrisons * garrisons.size());
    // A quiet place is work for the weak.
    if (prize.held && prize.enemy < 1) appeal /= 1 + (weight::wasted_on_guard * division.strength);
    if (objective_of(division.id) != prize.id) return appeal;
    return appeal * (resolve_of(division.id) == Resolve::usual ? weight::steady : weight::firm);
}

/// Only cavalry is sent, while exits still score and the way out looks clear.
double ArmyPlan::appeal_of_exit(const DivisionSummary& division) const {
    const goals::Stakes& stakes = context_.scenario.stakes;
    const auto gain_by = [&](const Units& units) {
        double points = 0;
        for (const UnitId id : units) points += stakes.exit[goal_piece(id)];
        return points;
    };
    const auto exit = nearest_exit(context_, context_.side, division.at);
    if (!exit || !division.mounted || gain_by(division.units) <= 0) return 0;
    const auto is_leaving = [&](DivisionId id) {
        return objective_of(id) == ObjectiveId::none && resolve_of(id) == Resolve::firm;
    };
    const Units gone = context_.scenario.units_of[context_.side].where([&](UnitId id) {
        const DivisionId its = context_.set_up(id).division;
        return context_.unit(id).status == Status::exited ||
               (its != division.id && context_.position.on_table.has(id) && is_leaving(its));
    });
    const double points = stakes.most_by_exits[context_.side] - gain_by(gone);
    const double inches = distance(division.at, *exit);
    if (points <= 0 || inches > division.pace * turns_left(context_)) return 0;
    const double danger = context_.enemy_near((division.at + *exit) * 0.5, inches / 2) / (division.strength + 0.1);
    return (is_leaving(division.id) ? weight::firm : 1) * weight::exit * std::min(points, gain_by(division.units)) /
           (1 + (inches / weight::half_worth_at)) / (1 + (0.5 * danger * danger));
}

std::vector<Candidate<Memo>> ArmyPlan::other_missions(const DivisionSummary& division) const {
    constexpr double per_inch_further = -0.02;
    std::vector<Candidate<Memo>> others;
    const Goal& goal = missions_[division.id].goal;
    if (planned_.has(division.id) || goal.task == Task::reserve) return others;
    const ObjectiveId aim = objective_of(division.id);
    const Resolve resolve = resolve_of(division.id);
    // Changing an order wastes time, so any other starts with a lower prior.
    const double a_change = -weight::change_of_mission * (resolve == Resolve::usual ? 1 : 2);
    if (aim != ObjectiveId::none && context_.nearest_threat(division.at, weight::contested_within) != nullptr) {
        for (const Resolve other : {Resolve::usual, Resolve::all_out, Resolve::stand_off}) {
            if (other != resolve && (other != Resolve::usual || resolve != Resolve::firm))
                others.push_back({memo_for(division.id, aim, other), other == Resolve::usual ? 0 : a_change / 3});
        }
    }
    const auto keeps_to_its_sector = [&](Point at) {
        return division.mounted || std::ranges::all_of(context_.divisions, [&](const DivisionSummary& other) {
                   return other.id == division.id || other.corps != division.corps || other.mounted ||
                          distance(missions_[other.id].goal.at, at) <= sector_width;
               });
    };
    std::vector<Candidate<const Prize*>> choices;
    for (const Prize& prize : prizes()) {
        const bool in_reach =
            distance(division.at, prize.at) - takes_within <= 1.3 * division.pace * turns_left(context_);
        if (prize.id != aim && in_reach && keeps_to_its_sector(prize.at))
            choices.push_back({&prize, appeal(division, prize, sent_)});
    }
    rank_by(choices, &Candidate<const Prize*>::prior);
    choices.resize(std::min(choices.size(), other_objectives));
    double prior = a_change;
    for (const auto& other : choices) {
        const double further = distance(division.at, other.action->at) - distance(division.at, goal.at);
        others.push_back({memo_for(division.id, other.action->id, Resolve::firm),
                          prior + (per_inch_further * std::max(0.0, further))});
        prior += a_change / 6;
    }
    if (aim != ObjectiveId::none && appeal_of_exit(division) > 0)
        others.push_back({memo_for(division.id, ObjectiveId::none, Resolve::firm), a_change});
    rank_by(others, &Candidate<Memo>::prior);
    return others;
}

}  // namespace vedette::table::script
