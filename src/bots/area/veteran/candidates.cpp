#include <algorithm>

#include "bots/area/script.hpp"
#include "bots/area/veteran/parts.hpp"
#include "bots/candidate.hpp"
#include "rules/area/assault.hpp"
#include "rules/area/edges.hpp"
#include "rules/area/investment.hpp"
#include "rules/area/movement.hpp"

namespace vedette::area::veteran {
namespace {

using recruit::Context;
using recruit::is_march;
using Notes = std::vector<Candidate<Action>>;

/// The actions that the veteran may simulate for a decision with a share of 1.
constexpr double budget_for_a_share = 1800;
/// An army that is not attacking has fewer decisions in a turn, and so can give more to each.
constexpr double for_a_defender = 1.6;
/// How far the script's opinion is likely to be out, in victory points.
constexpr double prior_error = 0.18;
/// The script's choice is given this much more than it claims, so that noise alone does not overrule it.
constexpr double script_bonus = 0.015;
/// Nothing is tried that the script thinks so much worse than its own choice.
constexpr double too_far_behind = -0.45;
/// Nor is an attack that it expects to lose so much: a lucky sample or two could get it chosen.
constexpr double hopeless_attack = -0.35;
/// A move that ends farther than this from the enemy is left to the script.
constexpr int out_of_touch = 4;

/// How one kind of decision is searched.
struct SearchSettings {
    /// With none, it is left to the script.
    double share = 0;
    std::size_t width = 2;
    /// Victory points for each point of the script's worths, which also count the troops' own value.
    double scale = 0.13;
};

/// In activations. A longer look is truer but noisier, so it pays only with more samples to average.
int horizon_for(double effort) {
    constexpr int usual = 3;
    if (effort < 1.5) return usual;
    return effort < 8 ? usual + 1 : 2 * usual;
}

template <class Decision>
SearchSettings settings_for(const Decision& /*decision*/) {
    return {};
}
SearchSettings settings_for(ChooseForce /*decision*/) {
    return {.share = 1.6, .width = 4, .scale = 0.002};
}
SearchSettings settings_for(Prepare /*decision*/) {
    return {.share = 0.5, .width = 4};
}
SearchSettings settings_for(MovePieces /*decision*/) {
    return {.share = 1, .width = 6, .scale = 0.06};
}
SearchSettings settings_for(DeclareAssault /*decision*/) {
    return {.share = 0.5, .width = 4};
}
SearchSettings settings_for(Commit /*decision*/) {
    return {.share = 0.12, .width = 3, .scale = 0.3};
}
SearchSettings settings_for(StandOrRetreat /*decision*/) {
    return {.share = 0.3};
}
SearchSettings settings_for(UnderFire /*decision*/) {
    return {.share = 0.3};
}
SearchSettings settings_for(Withdraw /*decision*/) {
    return {.share = 0.2};
}
SearchSettings settings_for(MeetCharge /*decision*/) {
    return {.share = 0.4, .width = 4, .scale = 0.3};
}
SearchSettings settings_for(Advance /*decision*/) {
    return {.share = 0.25, .width = 4, .scale = 0.06};
}
SearchSettings settings_for(ChooseRetreat /*decision*/) {
    return {.share = 0.25, .width = 4, .scale = 0.3};
}

/// The evaluator knows nothing of sudden death or of forbidden ground, so the script has the last word on both.
bool is_safe_to_try(const Context& context, const Action& action) {
    const Areas& forbidden = context.scenario.forbidden[context.side];
    const bool for_the_script = action.piece != Piece::none && !context.scenario.combat_units.has(action.piece) &&
                                (action.verb == Verb::advance || context.is(action.piece, Trait::sudden_death));
    const Area to =
        action.verb == Verb::advance || action.verb == Verb::advance_all ? context.position.combat.target : action.to;
    return !for_the_script && !forbidden.has(to) && !forbidden.meets(context.occupied(context.side));
}

/// Sending a garrison to a prize, keeping it there, seizing the way to one and storming it are worth more than a short
/// search can see.
bool is_about_a_prize(Context& context, const Action& choice) {
    if (is_march(choice.verb)) {
        const Pieces party = party_of(context, choice.verb, choice.piece);
        const bool invests = context.prize_beside(choice.to) > 0 && !context.longs(party).empty() &&
                             context.terrain(context.map_cache.prize_near(choice.to)).stronghold;
        return invests || context.prize_at(choice.to) > 0 || context.prize_to_garrison(party) != nullptr;
    }
    if (choice.verb == Verb::assault) return context.prize_at(choice.to) > 0 && is_invested(context, choice.to);
    const Area target = context.position.combat.target;
    if (choice.verb != Verb::stand) return false;
    if (context.side != context.active())
        return context.prize_at(target) > 0 &&
               (context.terrain(target).stronghold || !context.ground(target).works_front.empty());
    return context.prize_beside(target) > 0 &&
           context.position.combat.parties[Role::defender].hits >= context.enemy_in(target).steps;
}

/// The evaluator does not know that a ford can be found.
bool seeks_the_ford(Context& context, const Action& choice) {
    const Ford& ford = context.map().ford;
    return is_march(choice.verb) && context.task_of(choice.piece) == Task::withdraw && ford.area != Area::none &&
           ford.side == context.side && !context.position.ford.located &&
           context.ground(ford.area).neighbours.has(choice.to);
}

/// The evaluator sees little beyond the next attack, so it cannot judge moves that matter only later. These are not
/// searched: a move that the script rates badly, by a party that it would leave where it is; one that takes an attacker
/// back for no reason; and any by the garrison of a prize.
bool is_worth_searching(Context& context, const Action& march, double worth, const Action& choice) {
    constexpr double badly_rated = -0.25;
    const Pieces party = party_of(context, march.verb, march.piece);
    const Area from = context.whereabouts(march.piece);
    if (!party.has(choice.piece) && worth < badly_rated) return false;
    if (context.prize_at(from) > 0 && !party.has(choice.piece)) return false;
    if (context.task_of(march.piece) != Task::attack || context.contact().has(from) ||
        context.enemy_range(march.to) <= 1)
        return true;
    const auto march_from = [&](Area area) { return context.march(recruit::Goal::enemy, Gait::foot, area); };
    return worth > 0 || march_from(march.to) < march_from(from);
}

/// The search may improve on how a mission is carried out, but not leave guns alone or throw the reserve in.
bool keeps_order(Context& context, const Action& action) {
    const Position& position = context.position;
    if (action.verb == Verb::advance || action.verb == Verb::advance_all)
        return !context.strands_guns(advancing_party(context, action), position.combat.target);
    if (action.verb == Verb::retreat) return !context.strands_guns({action.piece}, action.to);
    if (!is_march(action.verb)) return true;
    const Pieces party = party_of(context, action.verb, action.piece);
    const recruit::Duty duty = context.duty_of(action.piece);
    return !duty.avoids_battle() && !duty.delegated && !context.strands_guns(party, action.to);
}

/// To turn is the only way for a long unit to give up its move. It keeps as much of the enemy in front as it can.
void note_standing_fast(Context& context, const Actions& offered, Piece unit, Notes& notes) {
    const Area area = context.area_of(unit);
    const int near_enough = context.task_of(unit) == Task::attack ? 1 : 2;
    if (context.enemy_range(area) > near_enough) return;
    Best<const Action*> best{nullptr};
    for (const Action& action : offered) {
        if (action.verb != Verb::face || action.piece != unit) continue;
        float threat = 0;
        for (const Area next : context.map().link(area, action.to)->front - context.occupied(context.side))
            threat += context.enemy_cache.could_come(next);
        if (threat > 0) best.consider(&action, threat);
    }
    if (best.choice != nullptr) notes.push_back({*best.choice, 0});
}

/// A defender may try to close a gap beside him by extending into it.
void note_extensions(Context& context, const Actions& offered, Notes& notes) {
    constexpr double worth = -0.5;
    if (context.plan.task != Task::hold) return;
    for (const Action& action : offered) {
        if (action.verb != Verb::extend || context.enemy_range(action.to) > 2 ||
            context.occupied(context.side).has(action.to))
            continue;
        const Areas friends = in_contact_with(context, action.to) & context.occupied(context.side);
        if (friends.size() > 1 && context.dense(context.area_of(action.piece))) notes.push_back({action, worth});
    }
}

/// From 0 to 1: how much may hang on a march.
double stakes_of(Context& context, const Action& march) {
    constexpr double full_stakes = 10;
    if (!is_march(march.verb) || !context.scenario.combat_units.meets(party_of(context, march.verb, march.piece)))
        return 0;
    const Area from = context.whereabouts(march.piece);
    const int range = std::min(context.enemy_range(march.to), context.enemy_range(from));
    const bool river_between = !context.ground(from).bank.meets(context.occupied(context.enemy));
    if (range > out_of_touch || (river_between && context.task_of(march.piece) == Task::withdraw)) return 0;
    const int sp = context.load_of(party_of(context, march.verb, march.piece)).sp;
    return std::min(1.0, (sp + 1) / full_stakes) * (range <= 2 ? 1 : 0.5);
}

}  // namespace

Shortlist<Action> shortlist_for(Context& context, const Actions& offered, double effort) {
    Notes notes;
    context.notes = &notes;
    const Action choice = recruit::choose(context, offered);
    context.notes = nullptr;
    const Pending& decision = context.position.pending.back();
    const SearchSettings settings = std::visit([](const auto& top) { return settings_for(top); }, decision);
    Shortlist<Action> shortlist{.candidates = {{choice}},
                                .budget = effort * budget_for_a_share * settings.share,
                                .horizon = horizon_for(effort),
                                .prior_error = prior_error};
    // A reserve pays off later than the search can see.
    if (choice.verb == Verb::commit) return shortlist;
    if (settings.share == 0 || is_about_a_prize(context, choice) || seeks_the_ford(context, choice)) return shortlist;

    const bool moving = std::holds_alternative<MovePieces>(decision);
    if (moving && is_march(choice.verb)) note_standing_fast(context, offered, choice.piece, notes);
    if (std::holds_alternative<Prepare>(decision)) {
        notes.push_back({{Verb::done}, 0});
        note_extensions(context, offered, notes);
    }
    const auto own = std::ranges::find(notes, choice, &Candidate<Action>::action);
    const double worth = own == notes.end() ? 0 : own->prior;
    rank_by(notes, &Candidate<Action>::prior);
    double stakes = moving ? stakes_of(context, choice) : 1;
    for (const auto& [action, its_worth, memo] : notes) {
        const double prior = std::min(0.0, settings.scale * (its_worth - worth)) - script_bonus;
        if (shortlist.candidates.size() == settings.width || prior < too_far_behind) break;
        const bool listed = std::ranges::count(shortlist.candidates, action, &Candidate<Action>::action) > 0;
        const bool hopeless =
            (action.verb == Verb::assault || action.verb == Verb::charge) && its_worth < hopeless_attack;
        if (listed || hopeless || !is_safe_to_try(context, action) || !keeps_order(context, action)) continue;
        if (moving && action.verb != Verb::face) {
            const double its_stakes = stakes_of(context, action);
            if (its_stakes == 0 || !is_worth_searching(context, action, its_worth, choice)) continue;
            stakes = std::max(stakes, its_stakes * (action.piece == choice.piece ? 1 : 0.4));
        }
        shortlist.candidates.push_back({action, prior});
    }
    if (stakes == 0) shortlist.candidates.resize(1);
    shortlist.budget *= stakes * (context.plan.task == Task::attack ? 1 : for_a_defender);
    return shortlist;
}

}  // namespace vedette::area::veteran
