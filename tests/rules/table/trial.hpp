#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/table/battle.hpp"
#include "rules/table/rules.hpp"
#include "support/trial.hpp"

/// Rule cases that a player could check against the book, on the Austerlitz table and with its units.
///
/// Pieces are a list such as "line-45 60 30 0 line, kursk 60 24 180 column /30 unformed, perm telnitz, soult 60 36".
/// A unit has the x and y of its front centre, a facing (0 is towards y = 0) and a formation, or else the area that it
/// garrisons. Then may come `/30` (figures left), `unformed`, `halted` and `routing` (since last turn). A leader has
/// a point. The ground from x = 30 to 95 and y = 0 to 60 is flat and empty.
///
/// A script is a list such as "charge line-45 kursk; done: 4*3 1*9 4*3; end: 1...". After a colon come the dice that
/// the action throws: `4*3` is three fours, and a last `1...` is ones until the turn is over. Dice left over are an
/// error. Where they run out, play stops, and the position and events so far can be inspected; so it stops by itself
/// before the next turn's first roll. Besides actions, a script may hold:
///
///     end           gives the first answer offered, which is `done` or the default, until the turn is over
///     roll: 3 4     goes on from where the dice ran out
namespace vedette::table::cases {

using test::parts_of;

inline constexpr Side french = Side::first;
inline constexpr Side allies = Side::second;

struct Case {
    std::string pieces = {};
    int turn = 10;
    /// `deployment` is the game's opening; `initiative` stops before the turn's first roll; `charges` and `movement`
    /// both begin the first side's phase. A later phase runs at once, until it needs a die or a decision.
    Phase phase = Phase::charges;
    Side first = french;
    bool mist = false;
    /// Whether the scenario's own units and leaders stay when `pieces` are given. They do when none are. Otherwise the
    /// units count as withdrawn.
    bool keep = false;
    /// On a cleared table one lost unit would break an army, so there armies break only if this is set.
    bool armies_break = false;
    std::string scenario = "austerlitz";
    Options options = {};
};

class Trial : public test::BasicTrial<Trial, Rules> {
public:
    explicit Trial(const Case& set_up);

    Trial& act(std::string_view script) {
        step_.events = 0;
        return BasicTrial::act(script);
    }

    /// Puts pieces on the table with no rule applied, and settles what each side sees.
    Trial& put(std::string_view pieces);
    /// Drops what is going on, and begins that phase; call it after changing position() where play has stopped.
    /// What units have done is forgotten if the turn is another.
    Trial& begin(int turn, Phase phase, Side first = french);
    /// From now on the dice are seeded, and scripts give none.
    Trial& seed(std::uint64_t seed);

    /// The id of the rule that forbids the action, or "allowed"; and the reason, with its `{:.1f}` unfilled.
    [[nodiscard]] std::string refusal(std::string_view text) const;
    [[nodiscard]] Refusal why_not(std::string_view text) const;
    /// The offered actions, in order, with commas between.
    [[nodiscard]] std::string choices() const;
    /// The id of the rule whose roll play has stopped before; blank if it has not.
    [[nodiscard]] std::string awaited_roll() const { return awaited_; }

    /// Its formation and figures, then whichever of "unformed", "halted", "routing" and "melee" hold, as in
    /// "line 33 unformed halted"; or else "waiting", "destroyed", "exited" or "withdrawn".
    [[nodiscard]] std::string state(std::string_view name) const;
    /// Its front centre to a tenth of an inch, and its facing: "60 24.5 180".
    [[nodiscard]] std::string where(std::string_view name) const;
    [[nodiscard]] double between(std::string_view a, std::string_view b) const;

    [[nodiscard]] bool noted(Note note) const;
    template <class Decision>
    [[nodiscard]] bool waits_on() const {
        return awaited_.empty() && BasicTrial::waits_on<Decision>();
    }

    /// These throw if there is none of that name.
    [[nodiscard]] UnitId unit(std::string_view name) const;
    [[nodiscard]] LeaderId leader(std::string_view name) const;

    [[nodiscard]] Battle battle() const { return {scenario(), position_}; }

private:
    friend BasicTrial;
    [[nodiscard]] std::optional<Action> parse(std::string_view text) const { return action_from(scenario(), text); }
    [[nodiscard]] std::string text_of(const Action& answer) const { return to_text(scenario(), answer); }
    static bool sums_cite(const Event& event, std::string_view rule);

    /// What is played again from its start when more dice come.
    struct Step {
        Position from;
        /// How many had been told before it, in this script.
        std::size_t events = 0;
        std::string text;
        std::vector<int> pips;
    };

    void put_entry(const std::vector<std::string>& words);
    void play_line(const std::string& text, std::string_view dice);
    void attempt();
    void take(const Action& answer, Chance& chance, Actions& offered);
    void check() const;

    Step step_;
    std::string awaited_;
    std::optional<Chance> seeded_;
};

}  // namespace vedette::table::cases
