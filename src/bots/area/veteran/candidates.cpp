#include "bots/area/veteran/candidates.hpp"

#include <algorithm>

#include "bots/area/recruit.hpp"
#include "bots/ranking.hpp"
#include "rules/area/edges.hpp"
#include "rules/area/movement.hpp"

namespace vedette::area::veteran {
namespace {

using recruit::is_march;
using recruit::Outlook;
using Notes = std::vector<Candidate<Action>>;

/// The actions that the veteran may simulate for a decision with a share of 1.
constexpr double work_for_a_share = 3000;
/// An army that is not attacking has fewer decisions in a turn, and so can give more to each.
constexpr double for_a_defender = 1.6;
/// How far the script's opinion is likely to be out, in victory points.
constexpr double doubt = 0.18;
/// The script's choice is given this much more than it claims, so that noise alone does not overrule it.
constexpr double benefit_of_the_doubt = 0.015;
/// Nothing is tried that the script thinks so much worse than its own choice.
constexpr double out_of_the_question = -0.45;
/// Nor is an attack that it expects to lose so much: a lucky sample or two would have it made.
constexpr double forlorn_hope = -0.35;
/// A move that ends farther than this from the enemy is left to the script.
constexpr int out_of_touch = 4;

/// How one kind of decision is searched.
struct Treatment {
    /// With none, it is left to the script.
    double share = 0;
    std::size_t width = 2;
    /// Victory points for each point of the script's worths, which are swollen by the troops' own.
    double scale = 0.13;
};

/// In activations. A longer look is truer but noisier, so it pays only with more samples to average.
int horizon_for(double effort) {
    constexpr int usual = 3;
    if (effort < 1.5) return usual;
    return effort < 8 ? usual + 1 : 2 * usual;
}

template <class Decision>
Treatment treatment_of(const Decision& /*decision*/) {
    return {};
}
Treatment treatment_of(ChooseForce /*decision*/) {
    return {.share = 1.6, .width = 4, .scale = 0.002};
}
Treatment treatment_of(Prepare /*decision*/) {
    return {.share = 0.5, .width = 4};
}
Treatment treatment_of(MovePieces /*decision*/) {
    return {.share = 1, .width = 6, .scale = 0.06};
}
Treatment treatment_of(DeclareAssault /*decision*/) {
    return {.share = 0.5, .width = 4};
}
Treatment treatment_of(Commit /*decision*/) {
    return {.share = 0.12, .width = 3, .scale = 0.3};
}
Treatment treatment_of(StandOrRetreat /*decision*/) {
    return {.share = 0.3};
}
Treatment treatment_of(UnderFire /*decision*/) {
    return {.share = 0.3};
}
Treatment treatment_of(Withdraw /*decision*/) {
    return {.share = 0.2};
}
Treatment treatment_of(MeetCharge /*decision*/) {
    return {.share = 0.4, .width = 4, .scale = 0.3};
}
Treatment treatment_of(Advance /*decision*/) {
    return {.share = 0.25, .width = 4, .scale = 0.06};
}
Treatment treatment_of(ChooseRetreat /*decision*/) {
    return {.share = 0.25, .width = 4, .scale = 0.3};
}

/// The evaluation knows nothing of sudden death or of forbidden ground, so the script has the last word on both.
bool is_safe_to_try(const Outlook& outlook, const Action& action) {
    const Areas& forbidden = outlook.scenario.victory.forbidden[outlook.side];
    const bool for_the_script = action.piece != Piece::none && !outlook.scenario.combat_units.has(action.piece) &&
                                (action.verb == Verb::advance || outlook.is(action.piece, Trait::sudden_death));
    const Area to =
        action.verb == Verb::advance || action.verb == Verb::advance_all ? outlook.position.combat.target : action.to;
    return !for_the_script && !forbidden.has(to) && !forbidden.meets(outlook.occupied(outlook.side));
}

/// Sending a garrison to a prize, keeping it there and seizing the way to one are worth more than a short search can
/// see.
bool is_about_a_prize(Outlook& outlook, const Action& choice) {
    if (is_march(choice.verb)) {
        return outlook.prize_at(choice.to) > 0 ||
               outlook.errand_of(party_of(outlook, choice.verb, choice.piece)) != nullptr;
    }
    const Area target = outlook.position.combat.target;
    if (choice.verb != Verb::stand) return false;
    if (outlook.side != outlook.active()) return outlook.prize_at(target) > 0 && outlook.terrain(target).stronghold;
    return outlook.prize_beside(target) > 0 &&
           outlook.position.combat.parties[Role::defender].hits >= outlook.enemy_in(target).steps;
}

/// The evaluation does not know that a ford can be found.
bool seeks_the_ford(Outlook& outlook, const Action& choice) {
    const Ford& ford = outlook.map().ford;
    return is_march(choice.verb) && outlook.posture() == recruit::Posture::withdraw && ford.area != Area::none &&
           ford.side == outlook.side && !outlook.position.ford.located &&
           outlook.ground(ford.area).neighbours.has(choice.to);
}

/// The evaluation sees little beyond the next blow, so it would dither over whatever matters only later. These
/// marches are not put to it: one that the script thinks ill of, by a party that it would leave where it is; one that
/// takes an attacker back for no reason; and any by the garrison of a prize.
bool is_purposeful(Outlook& outlook, const Action& march, double worth, const Action& choice) {
    constexpr double ill_thought_of = -0.25;
    const Pieces party = party_of(outlook, march.verb, march.piece);
    const Area from = outlook.whereabouts(march.piece);
    if (!party.has(choice.piece) && worth < ill_thought_of) return false;
    if (outlook.prize_at(from) > 0 && !party.has(choice.piece)) return false;
    if (outlook.posture() != recruit::Posture::attack || outlook.contact().has(from) ||
        outlook.enemy_range(march.to) <= 1)
        return true;
    const auto march_from = [&](Area area) { return outlook.march(recruit::Goal::enemy, Gait::foot, area); };
    return worth > 0 || march_from(march.to) < march_from(from);
}

/// To turn is the only way for a long unit to give up its move. It keeps as much of the enemy in front as it can.
void note_standing_fast(Outlook& outlook, const Actions& offered, Piece unit, Notes& notes) {
    const Area area = outlook.area_of(unit);
    const int near_enough = outlook.posture() == recruit::Posture::attack ? 1 : 2;
    if (outlook.enemy_range(area) > near_enough) return;
    recruit::Best<const Action*> best{nullptr};
    for (const Action& action : offered) {
        if (action.verb != Verb::face || action.piece != unit) continue;
        float threat = 0;
        for (const Area next : outlook.map().link(area, action.to)->front - outlook.occupied(outlook.side))
            threat += outlook.reports.could_come(next);
        if (threat > 0) best.consider(&action, threat);
    }
    if (best.choice != nullptr) notes.push_back({*best.choice, 0});
}

/// A defender may try to close a gap beside him by extending into it.
void note_extensions(Outlook& outlook, const Actions& offered, Notes& notes) {
    constexpr double worth = -0.5;
    if (outlook.posture() != recruit::Posture::hold) return;
    for (const Action& action : offered) {
        if (action.verb != Verb::extend || outlook.enemy_range(action.to) > 2 ||
            outlook.occupied(outlook.side).has(action.to))
            continue;
        const Areas friends = in_contact_with(outlook, action.to) & outlook.occupied(outlook.side);
        if (friends.size() > 1 && outlook.dense(outlook.area_of(action.piece))) notes.push_back({action, worth});
    }
}

/// From 0 to 1: how much may hang on a march.
double stakes_of(Outlook& outlook, const Action& march) {
    constexpr double full_stakes = 10;
    if (!is_march(march.verb) || !outlook.scenario.combat_units.meets(party_of(outlook, march.verb, march.piece)))
        return 0;
    const Area from = outlook.whereabouts(march.piece);
    const int range = std::min(outlook.enemy_range(march.to), outlook.enemy_range(from));
    const bool river_between = !outlook.ground(from).bank.meets(outlook.occupied(outlook.enemy));
    if (range > out_of_touch || (river_between && outlook.posture() == recruit::Posture::withdraw)) return 0;
    const int sp = outlook.load_of(party_of(outlook, march.verb, march.piece)).sp;
    return std::min(1.0, (sp + 1) / full_stakes) * (range <= 2 ? 1 : 0.5);
}

}  // namespace

Question<Action> question_for(Outlook& outlook, const Actions& offered, double effort) {
    Notes notes;
    outlook.notes = &notes;
    const Action choice = recruit::choose(outlook, offered);
    outlook.notes = nullptr;
    const Pending& decision = outlook.position.pending.back();
    const Treatment treatment = std::visit([](const auto& top) { return treatment_of(top); }, decision);
    Question<Action> question{.candidates = {{choice}},
                              .work = effort * work_for_a_share * treatment.share,
                              .rests = horizon_for(effort),
                              .doubt = doubt};
    if (treatment.share == 0 || is_about_a_prize(outlook, choice) || seeks_the_ford(outlook, choice)) return question;

    const bool moving = std::holds_alternative<MovePieces>(decision);
    if (moving && is_march(choice.verb)) note_standing_fast(outlook, offered, choice.piece, notes);
    if (std::holds_alternative<Prepare>(decision)) {
        notes.push_back({{Verb::done}, 0});
        note_extensions(outlook, offered, notes);
    }
    const auto own = std::ranges::find(notes, choice, &Candidate<Action>::action);
    const double worth = own == notes.end() ? 0 : own->prior;
    rank_by(notes, &Candidate<Action>::prior);
    double stakes = moving ? stakes_of(outlook, choice) : 1;
    for (const auto& [action, its_worth] : notes) {
        const double prior = std::min(0.0, treatment.scale * (its_worth - worth)) - benefit_of_the_doubt;
        if (question.candidates.size() == treatment.width || prior < out_of_the_question) break;
        const bool listed = std::ranges::count(question.candidates, action, &Candidate<Action>::action) > 0;
        const bool forlorn = (action.verb == Verb::assault || action.verb == Verb::charge) && its_worth < forlorn_hope;
        if (listed || forlorn || !is_safe_to_try(outlook, action)) continue;
        if (moving && action.verb != Verb::face) {
            const double its_stakes = stakes_of(outlook, action);
            if (its_stakes == 0 || !is_purposeful(outlook, action, its_worth, choice)) continue;
            stakes = std::max(stakes, its_stakes * (action.piece == choice.piece ? 1 : 0.4));
        }
        question.candidates.push_back({action, prior});
    }
    if (stakes == 0) question.candidates.resize(1);
    question.work *= stakes * (outlook.posture() == recruit::Posture::attack ? 1 : for_a_defender);
    return question;
}

}  // namespace vedette::area::veteran
