// What an author's triggers do to the armies.
#include "rules/area/leaders.hpp"
#include "rules/area/lines.hpp"
#include "rules/area/losses.hpp"
#include "rules/area/movement.hpp"
#include "rules/area/reserves.hpp"
#include "rules/area/victory.hpp"

namespace vedette::area {
namespace {

/// It waits at its entry from the start of this turn, if that is now, or else of the next.
bool hasten(Play& play, Piece id) {
    Counter& counter = play.position.counters[id];
    const Turn& turn = play.position.turn;
    const int soonest = turn.number + (turn.phase == Phase::reinforcements ? 0 : 1);
    if (counter.status != Status::absent || counter.due <= soonest) return false;
    counter.due = static_cast<std::uint16_t>(soonest);
    return true;
}

class Referee final : public goals::Referee {
public:
    explicit Referee(Play& play) : goals::Referee(play.position.ledger), play_(play), facts_(play) {}

private:
    [[nodiscard]] const goals::Facts& facts() const override { return facts_; }
    [[nodiscard]] bool over() const override { return play_.over(); }
    void announce(goals::Announced announcement) override { play_.tell(std::move(announcement)); }
    int roll(Side side, RuleId rule) override { return play_.roll(side, rule); }
    void review() override { review_goals(play_); }

    bool carry_out(const goals::Effect& effect, goals::Piece piece, RuleId rule) override {
        const auto id = static_cast<Piece>(piece);
        if (effect.deed == goals::Deed::arrive) return hasten(play_, id);
        if (effect.deed == goals::Deed::release) {
            const Reserve* reserve = reserve_of(play_.scenario, id);
            return reserve != nullptr && release(play_, *reserve);
        }
        if (!play_.position.on_map.has(id)) return false;
        if (!play_.scenario.combat_units.has(id)) {
            (play_.is(id, Kind::headquarters) ? lose_headquarters : lose_leader)(play_, id, rule);
            return true;
        }
        if (effect.deed == goals::Deed::restore) return restore(id, effect.amount, rule);
        if (play_.extended(id) && effect.deed != goals::Deed::destroy) close_up(play_, id, rule);
        if (effect.deed == goals::Deed::destroy) eliminate(play_, id, rule);
        if (effect.deed == goals::Deed::withdraw) {
            relocate(play_, {{id}, path_of(play_.area_of(id), Area::none), Going::move, rule});
            play_.position.counters[id].status = Status::withdrawn;
        }
        for (int step = 0; effect.deed == goals::Deed::weaken && step < effect.amount; ++step) {
            if (play_.position.on_map.has(id)) lose_step(play_, id, rule);
        }
        return true;
    }

    bool restore(Piece id, int steps, RuleId rule) {
        int regained = 0;
        for (; regained < steps && has_room_to_regain(play_, id); ++regained) regain_step(play_, id, rule);
        return regained > 0;
    }

    Play& play_;
    Facts facts_;
};

}  // namespace

void review_goals(Play& play, goals::Moment moment) {
    Referee referee(play);
    for (const goals::Goal& goal : play.scenario.victory.goals) referee.count(goal, {moment});
    const Facts facts(play);
    if (facts.sudden_win(Side::first) != nullptr || facts.sudden_win(Side::second) != nullptr)
        play.position.ended = true;
}

void mark_occasion(Play& play, goals::Moment moment) {
    if (!play.scenario.victory.authored || play.over()) return;
    review_goals(play, moment);
    Referee(play).fire_triggers({moment});
}

}  // namespace vedette::area
