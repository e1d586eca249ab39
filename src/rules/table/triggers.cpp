// What an author's triggers do to the armies.
#include <algorithm>

#include "rules/table/leaders.hpp"
#include "rules/table/losses.hpp"
#include "rules/table/sight.hpp"
#include "rules/table/victory.hpp"

namespace vedette::table {
namespace {

class Referee final : public goals::Referee {
public:
    explicit Referee(Play& play) : goals::Referee(play.position.ledger), play_(play), facts_(play) {}

    void count_goals(goals::Moment moment) {
        for (const goals::Goal& goal : play_.scenario.victory.goals) count(goal, {moment});
        if (facts_.sudden_win(Side::first) != nullptr || facts_.sudden_win(Side::second) != nullptr)
            play_.position.ending = Ending::sudden;
    }

    bool changed_the_table = false;

private:
    [[nodiscard]] const goals::Facts& facts() const override { return facts_; }
    [[nodiscard]] bool over() const override { return play_.over(); }
    void announce(goals::Announced announcement) override {
        // That a trigger found nobody would tell each side where the other's unseen troops are not.
        if (announcement.what != goals::Announced::What::in_vain) play_.tell(std::move(announcement));
    }
    int roll(Side side, RuleId rule) override { return play_.roll(side, rule); }
    void review() override { count_goals(goals::Moment::any); }

    bool carry_out(const goals::Effect& effect, goals::Piece piece, RuleId rule) override {
        if (const LeaderId leader = leader_from(piece); leader != LeaderId::none) {
            lose_leader(play_, leader, 0, rule);
            return true;
        }
        const auto id = static_cast<UnitId>(piece);
        if (effect.deed == goals::Deed::release) return release(id, rule);
        if (!play_.position.on_table.has(id)) return false;
        Unit& unit = play_.position.units[id];
        changed_the_table = true;
        if (effect.deed == goals::Deed::weaken) lose_figures(play_, id, effect.amount, Wound::flight, rule);
        if (effect.deed == goals::Deed::destroy) destroy(play_, id, Note::destroyed, rule);
        if (effect.deed == goals::Deed::withdraw) {
            play_.tell(Noted{Note::ordered_away, play_.side_of(id), rule, {.unit = id}});
            leave_table(play_, id, Status::withdrawn);
        }
        if (effect.deed != goals::Deed::restore) return true;
        const int regained = std::min(effect.amount, play_.set_up(id).figures - unit.figures);
        unit.figures += regained;
        if (regained > 0) play_.note(Note::reinforced, id, rule, UnitId::none, unit.figures);
        return regained > 0;
    }

    bool release(UnitId id, RuleId rule) {
        if (!play_.frozen(id)) return false;
        const CorpsId corps = play_.scenario.divisions[play_.set_up(id).division].corps;
        const Side side = play_.side_of(id);
        play_.position.freed.add(corps);
        play_.tell(Noted{Note::released, side, rule, {}, static_cast<int>(corps)}, Audience::only(side));
        return true;
    }

    Play& play_;
    Facts facts_;
};

}  // namespace

void mark_occasion(Play& play, goals::Moment moment) {
    if (!play.scenario.victory.authored || play.over()) return;
    Referee referee(play);
    referee.count_goals(moment);
    if (moment != goals::Moment::battle_ends) referee.fire_triggers({moment});
    if (referee.changed_the_table) update_sight(play);
    // What is announced may tell of troops that a side cannot see.
    play.chance.disclose();
}

}  // namespace vedette::table
