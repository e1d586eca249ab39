#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "bots/routine.hpp"
#include "core/result.hpp"
#include "formats/view/edits.hpp"
#include "game/journal.hpp"
#include "game/review.hpp"
#include "game/view.hpp"

namespace vedette {

class Scenario;
struct Terms;

/// A bot's choice.
struct Move {
    std::string action;
    /// What the bot is to remember once the move is made; null if it is what it remembers now.
    std::shared_ptr<const Memory> memory;
};

/// What standing orders do, for a side that is running, once its orders are ready to be carried out.
enum class Running : std::uint8_t { goes_on, waits };
inline constexpr const char* run_action = "run";
inline constexpr const char* stop_action = "stop";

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
    [[nodiscard]] virtual const Terms& terms() const = 0;
    /// Its records, and each viewer's log.
    [[nodiscard]] virtual const Journal& journal() const = 0;
    [[nodiscard]] const ScenarioInfo& info() const;
    /// How many actions it has had.
    [[nodiscard]] std::size_t records() const { return journal().size() - 1; }
    [[nodiscard]] virtual int turn() const = 0;
    /// Nobody, once there is a result.
    [[nodiscard]] virtual std::optional<Side> to_act() const = 0;
    [[nodiscard]] virtual std::optional<Result> result() const = 0;

    /// The text form of each action offered to the side to act.
    [[nodiscard]] virtual std::vector<std::string> offered() const = 0;
    /// These three throw Refused. `act` and `resign` add one record to the history, and `undo` takes one away, with
    /// whatever the side's generals have plotted since.
    virtual void act(Side side, std::string_view action) = 0;
    virtual void resign(Side side) = 0;
    virtual void undo(Side side) = 0;
    /// Makes a move that was suggested for this game, or for a copy of it.
    void act(Side side, const Move& move) {
        move.memory ? repeat({.side = side, .action = move.action, .memory = move.memory}) : act(side, move.action);
    }
    /// Goes back to before the side's last choice, whatever has been rolled or seen since, and adds a record that says
    /// so. Chance does not go back, so later dice are fresh. The caller must have the enemy's consent. Throws Refused.
    /// With real dice, even the action that ended the game may be taken back, since a roll can be mistyped.
    virtual void take_back(Side side) = 0;
    /// The number of the first action that would be cancelled. If a rule that was used in the turn of the side's last
    /// choice has been corrected since, that is the first of the turn. Throws Refused as `take_back` would.
    [[nodiscard]] virtual std::size_t take_back_point(Side side) const = 0;
    /// Makes an umpire's edit (see formats/view/edits.hpp), which is recorded as that side's. The caller must have
    /// whatever consent is due. Throws Refused, as when it would break one of the ruleset's invariants.
    virtual void edit(Side side, std::string_view text) = 0;
    /// What that edit would do, in the words that follow "The umpire". Throws Refused as `edit` would, except for
    /// causes that the viewer cannot see.
    [[nodiscard]] virtual std::string describe_edit(Viewer viewer, std::string_view text) const = 0;
    [[nodiscard]] virtual Editable editable(Viewer viewer) const = 0;
    /// Takes the decision in hand if those orders, which are its side's, answer it.
    bool follow(const StandingOrders& orders) { return follow(orders, Running::goes_on); }
    virtual bool follow(const StandingOrders& orders, Running running) = 0;
    /// Whether the side's turns are playing on by its standing orders, until something happens or it sends `stop`.
    [[nodiscard]] virtual bool is_running(Side side) const = 0;
    /// The action as an offer, with what it would do as far as that side can tell. Throws Refused as `act` would.
    [[nodiscard]] virtual Offer preview(Side side, std::string_view action) const = 0;
    /// What that bot would do for the side to act, with its budget times `effort`. Throws BadName, Stopped, or Refused
    /// if the game is over.
    [[nodiscard]] virtual Move suggest(std::string_view bot, double effort = 1,
                                       const std::stop_token& stop = {}) const = 0;
    /// What the veteran would do in that side's place: a preview, with a plain `"reason"`. Throws Refused out of turn.
    [[nodiscard]] virtual Offer hint(Side side, double effort, const std::stop_token& stop = {}) const = 0;
    /// All that those two go by, without the game's past, for Scenario::at_decision() to take up elsewhere. Nothing, if
    /// the game is over or waits for real dice.
    [[nodiscard]] virtual std::optional<JsonObject> decision_in_hand() const = 0;

    /// Judges a game that is over, with its work times `effort`, on every core. `progress` is told the share that is
    /// done, by one thread at a time. Throws Stopped, or Refused if the game goes on: a review gives secrets away.
    [[nodiscard]] virtual Review review(double effort, const std::function<void(double)>& progress = {},
                                        const std::stop_token& stop = {}) const = 0;

    /// The parts of a view, made from what the viewer knows, and the whole of it.
    [[nodiscard]] virtual DecisionView decision(Viewer viewer) const = 0;
    [[nodiscard]] virtual JsonObject board(Viewer viewer) const = 0;
    [[nodiscard]] JsonObject view(Viewer viewer) const;
    /// True only if the last change was an action that left that viewer's view as it was. It may be false even so.
    [[nodiscard]] virtual bool kept_from(Viewer viewer) const = 0;
    /// The part of a save that each action replaces; see save.hpp.
    [[nodiscard]] virtual JsonObject state() const = 0;

    /// The game as it stood after that many actions, with its log as it was written. Where today's rules do not lead
    /// from one kept position to the next, it is the game at the nearest kept one, and has another number of records.
    [[nodiscard]] virtual std::unique_ptr<Game> after(std::size_t actions) const = 0;
    /// Brings a game forward by a record of another, or by a new action or edit that is `by_order`. Throws Refused.
    virtual void repeat(const Record& record) = 0;

    /// A copy that goes on under other terms. With a new key, nothing in it can be undone.
    [[nodiscard]] virtual std::unique_ptr<Game> with_terms(const Terms& terms) const = 0;
    [[nodiscard]] std::unique_ptr<Game> clone() const { return with_terms(terms()); }
    /// A copy in which everything hidden from the viewer is replaced by a guess.
    [[nodiscard]] virtual std::unique_ptr<Game> guess(Viewer viewer, std::uint64_t seed) const = 0;
    /// The first of the ruleset's invariants that the position breaks, if any.
    [[nodiscard]] virtual std::optional<std::string> fault() const = 0;

protected:
    Game(const Game&) = default;
};

std::string_view outcome_name(Outcome outcome);
/// `{"outcome", "winner", "reason", "margin"}`.
JsonObject result_json(const ScenarioInfo& info, const Result& result);
/// `{"turn", "to_act", "result"}`.
JsonObject status_json(const Game& game);

}  // namespace vedette
