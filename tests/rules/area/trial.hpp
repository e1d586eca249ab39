#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "formats/json.hpp"
#include "rules/area/rules.hpp"
#include "support/trial.hpp"

/// Rule cases that a player could check against the book, on the Friedland map and with its counters.
///
/// Pieces are a list such as "066 ney marchand>073 +vi-foot, 073 essen/1, square 073". After an area come its pieces:
/// `>073` is a facing (a long unit otherwise faces as at set-up), `/1` is steps lost, and `+` attaches a battery to
/// the unit before it. Other entries are "square 073", "routed essen", "extended ruffin 060>067" (the marker's place),
/// "lost ney", "ford raevsky" (found by that unit), "reported" and "revealed" (of the ford), "hit town-bridge",
/// "wading lvov" (in the ford), "french 100" (control), and "released" (the held reserve).
///
/// A script is a list such as "go vi-corps; assault 066 073; lend ney: 6*3 1*6 / 6 1*4; fall-back". After a colon
/// come all the dice that the action throws. `6*3` is three sixes, a last `1...` is as many ones as it takes, and
/// strokes, if there are any, must fall between the rolls. The `done` that closes a segment of the activation may be
/// left out before an action of a later segment, and so may each `done` or `stand` between an attack and its dice.
/// Play stops before a first-player or activation roll that was given no
/// dice. Besides actions, a script may hold:
///
///     roll: 3           makes the roll at which play stopped
///     roll french: 3    drops what is going on, and has that side roll for activation
///     go vi-corps       the same, but activates that formation, division or stack with no roll
///     now move ney 060  takes that action without first closing a segment for it
///     end               answers `done` until the activation is over; its dice go with the last answer
///     end-phase         drops what is going on, and begins the end phase
namespace vedette::area::cases {

using test::joined;
using test::parts_of;

inline constexpr Side french = Side::first;
inline constexpr Side russians = Side::second;

/// An amendment for cases that are not about command.
inline constexpr std::string_view all_in_command = "rules.all-in-command = true\n";

struct Case {
    std::string scenario = "friedland-3";
    Options options = {};
    /// Amends the scenario.
    std::string toml = {};
    int turn = 1;
    std::string pieces = {};
    /// Whether the scenario's own pieces and reinforcements stay when `pieces` are given. They do when none are.
    bool keep = false;
};

using Loaded = test::Loaded<Scenario>;

/// Through the real loader; each is read once.
std::shared_ptr<const Loaded> load(const std::string& id, const Options& options = {}, const std::string& toml = "");

/// What the player is shown of one side's roll before an attack.
struct ShownOdds {
    int dice = 0;
    int hits_on = 0;
    std::vector<double> hits;
};

class Trial : public test::BasicTrial<Trial, Rules> {
public:
    /// The turn has begun, and play has stopped at a blocked entry or else before the turn's first roll.
    explicit Trial(const Case& set_up) : Trial(set_up, true) {}
    /// The scenario as it is shipped, at the first decision of its set-up.
    static Trial opening(const Case& set_up) { return {set_up, false}; }

    /// Puts more pieces or markers on the map, with no rule applied.
    Trial& put(std::string_view pieces);

    /// The id of the rule that forbids the action, or "allowed".
    [[nodiscard]] std::string refusal(std::string_view action) const;
    /// The offered actions that begin so, without that beginning, in alphabetical order.
    [[nodiscard]] std::string choices(std::string_view beginning = "") const;
    /// "dice" where play has stopped before a roll.
    [[nodiscard]] std::string to_act() const { return stopped() ? "dice" : BasicTrial::to_act(); }

    /// `which` is "odds" or "reply".
    [[nodiscard]] ShownOdds shown_odds(std::string_view action, const std::string& which = "odds") const;

    /// The pieces in an area in alphabetical order, with steps lost: "essen/1 gortchakov".
    [[nodiscard]] std::string at(std::string_view area) const;
    /// An area, followed by "/1" for steps lost, "+060" for a line's marker, and " routed" or " square" if it is so; or
    /// else "absent", "waiting", "lost" or "left".
    [[nodiscard]] std::string where(std::string_view piece) const;
    [[nodiscard]] std::string facing(std::string_view piece) const;
    [[nodiscard]] bool in_command(std::string_view piece) const;

    /// The last script's combat rolls, as dice and the least face that hits: "9 on 6, 5 on 5".
    [[nodiscard]] std::string rolls() const;
    /// The last script's log, a line for each entry.
    [[nodiscard]] std::string log() const;
    /// The action as it is offered.
    [[nodiscard]] Json offer(std::string_view action) const;

    /// These throw if there is none of that name.
    [[nodiscard]] Piece piece(std::string_view name) const;
    [[nodiscard]] Area area(std::string_view name) const;

private:
    friend BasicTrial;
    [[nodiscard]] std::optional<Action> parse(std::string_view text) const { return action_from(scenario(), text); }
    [[nodiscard]] std::string text_of(const Action& answer) const { return to_text(scenario(), answer); }
    static bool sums_cite(const Event& event, std::string_view rule);

    Trial(const Case& set_up, bool begun);

    void put_entry(const std::vector<std::string>& words);
    Piece put_piece(std::string word, Area place, Piece last_unit);
    void play_line(const std::string& text, std::string_view dice);
    void take(std::string_view text, std::string_view dice);
    /// Answers with the action, if there is one, and plays on to the next decision or stop.
    void run(const Action* answer, std::string_view dice);
    [[nodiscard]] bool attempt(const Action* answer, const std::vector<int>& pips);
    [[nodiscard]] bool takes_without_dice(std::string_view text);
    [[nodiscard]] bool awaits_go_ahead() const;
    void break_off();
    void go(const std::string& force, std::string_view dice);
    void end_activation(std::string_view dice);
    void close_segments_before(std::string_view text);
    [[nodiscard]] bool stopped() const { return waits_on<RollActivation, RollFirstPlayer>(); }
    void check() const;
};

}  // namespace vedette::area::cases
