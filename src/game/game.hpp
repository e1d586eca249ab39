#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "bots/routine.hpp"
#include "core/result.hpp"
#include "core/side.hpp"
#include "formats/json.hpp"
#include "formats/scenario_info.hpp"

namespace vedette {

class Journal;
class Scenario;
struct Record;
struct Terms;

inline constexpr std::size_t whole_log = std::numeric_limits<std::size_t>::max();

/// One game of any ruleset: the checked entry point for people, programs and networks.
/// Whatever throws leaves the game as it was. Const members may be called from several threads.
class Game {
public:
    Game() = default;
    Game(Game&&) = delete;
    Game& operator=(const Game&) = delete;
    Game& operator=(Game&&) = delete;
    virtual ~Game() = default;

    [[nodiscard]] virtual const Scenario& scenario() const = 0;
    [[nodiscard]] virtual const ScenarioInfo& info() const = 0;
    /// Every option, with the defaults filled in.
    [[nodiscard]] virtual const Options& options() const = 0;
    [[nodiscard]] virtual int turn() const = 0;
    /// Nobody, once there is a result.
    [[nodiscard]] virtual std::optional<Side> to_act() const = 0;
    [[nodiscard]] virtual std::optional<Result> result() const = 0;

    /// The text form of each action offered to the side to act.
    [[nodiscard]] virtual std::vector<std::string> offered() const = 0;
    /// These three throw Refused. `act` and `resign` add one record to the history, and `undo` takes one away.
    virtual void act(Side side, std::string_view action) = 0;
    virtual void resign(Side side) = 0;
    virtual void undo(Side side) = 0;
    /// Goes back to before the side's last choice, whatever has been rolled or seen since, and adds a record that says
    /// so. Chance does not go back, so later dice are fresh. The caller must have the enemy's consent. Throws Refused.
    /// With real dice, even the action that ended the game may be taken back, since a roll can be mistyped.
    virtual void take_back(Side side) = 0;
    /// The number of the first action that would be cancelled. If a rule that was used in the turn of the side's last
    /// choice has been corrected since, that is the first of the turn. Throws Refused as `take_back` would.
    [[nodiscard]] virtual std::size_t take_back_point(Side side) const = 0;
    /// Makes an umpire's edit (see formats/edit.hpp), which is recorded as that side's. The caller must have whatever
    /// consent is due. Throws Refused, as when it would break one of the ruleset's invariants.
    virtual void edit(Side side, std::string_view text) = 0;
    /// What that edit would do, in the words that follow "The umpire". Throws Refused as `edit` would, except for
    /// causes that the viewer cannot see.
    [[nodiscard]] virtual std::string describe_edit(Viewer viewer, std::string_view text) const = 0;
    /// `{"units": [{"id", "side", "label", "at", "strength"}], "place", "points"}`: what the viewer could name in one.
    [[nodiscard]] virtual Json editable(Viewer viewer) const = 0;
    /// Takes the decision in hand if those orders, which are its side's, answer it.
    virtual bool follow(const StandingOrders& orders) = 0;
    [[nodiscard]] virtual std::vector<Routine> routines() const = 0;
    /// The action as an offer, with what it would do as far as that side can tell. Throws Refused as `act` would.
    [[nodiscard]] virtual Json preview(Side side, std::string_view action) const = 0;
    /// What that bot would do for the side to act, with its budget times `effort`. Throws BadName, Stopped, or Refused
    /// if the game is over.
    [[nodiscard]] virtual std::string suggest(std::string_view bot, double effort = 1,
                                              const std::stop_token& stop = {}) const = 0;
    /// What the veteran would do in that side's place: a preview, with a plain `"reason"`. Throws Refused out of turn.
    [[nodiscard]] virtual Json hint(Side side, double effort, const std::stop_token& stop = {}) const = 0;

    /// `{"prompt", "actions", "board", "log", "can_undo", "open_ended"}`, made from what the viewer knows. `log` is a
    /// bounded tail. While real dice are awaited there is a `"roll"` too; see roll.hpp.
    [[nodiscard]] virtual Json view(Viewer viewer) const = 0;
    /// Appends the same to a text, which is much quicker. Where a ruleset hides nothing, the board is left in
    /// `open_board` for the next viewer of this position.
    virtual void append_view(std::string& text, Viewer viewer, std::string& open_board) const = 0;
    /// True only if the last change was an action that left that viewer's view as it was. It may be false even so.
    [[nodiscard]] virtual bool kept_from(Viewer viewer) const = 0;
    /// Up to `count` entries of the viewer's log, from number `after` + 1. Each has its number, from 1, as `"n"`.
    [[nodiscard]] virtual Json log(Viewer viewer, std::size_t after, std::size_t count) const = 0;

    /// A save in three parts (see save.hpp): what never changes, what each action replaces, and a record per action.
    [[nodiscard]] virtual Json setup() const = 0;
    [[nodiscard]] virtual Json state() const = 0;
    [[nodiscard]] virtual std::string state_text() const = 0;
    [[nodiscard]] virtual Json record(std::size_t index) const = 0;
    [[nodiscard]] virtual std::size_t records() const = 0;
    [[nodiscard]] virtual const Journal& journal() const = 0;
    [[nodiscard]] virtual const Terms& terms() const = 0;

    /// The game as it stood after that many actions, with its log as it was written. Where today's rules do not lead
    /// from one kept position to the next, it is the game at the nearest kept one, and has another number of records.
    [[nodiscard]] virtual std::unique_ptr<Game> after(std::size_t actions) const = 0;
    /// The same game as today's rules begin it, and the way to bring it forward again. `repeat` throws Refused.
    /// It also takes a new action or edit that is `by_order`.
    [[nodiscard]] virtual std::unique_ptr<Game> restarted() const = 0;
    virtual void repeat(const Record& record) = 0;

    [[nodiscard]] virtual std::unique_ptr<Game> clone() const = 0;
    /// A copy in which everything hidden from the viewer is replaced by a guess.
    [[nodiscard]] virtual std::unique_ptr<Game> guess(Viewer viewer, std::uint64_t seed) const = 0;
    /// The first of the ruleset's invariants that the position breaks, if any.
    [[nodiscard]] virtual std::optional<std::string> fault() const = 0;

protected:
    Game(const Game&) = default;
};

/// `{"outcome", "winner", "reason", "margin"}`, or null.
Json result_json(const ScenarioInfo& info, const std::optional<Result>& result);

/// `{"turn", "to_act", "result"}`.
Json status_json(const Game& game);

}  // namespace vedette
