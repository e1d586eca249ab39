#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "rules/hex/rules.hpp"
#include "support/trial.hpp"

/// Rule cases that a player could check against the book.
///
/// A set-up is a list such as "fLN4* g5, rHC g4, r* h3, forest g4 h4, works g4 sw se, square g5". `fLN4` is French line
/// infantry with four blocks (full strength if none is given, and `fLN2/4` has lost two), and a star is a leader.
/// Any other type is written out, as in `f:british-line2*`, which serves on the French side.
/// `Jomini g5` and `Clausewitz g4` have the special rules' powers. The side of the first piece moves first. The
/// Russians have the top edge and five cards, the French six. Unless the list says "no reserves", each side also has
/// militia in a far corner, m1 and m9, so that losing a unit does not end the game.
///
/// A script is a list such as "play forward; order g5; melee g5 g4; stand: flag 4 artillery / 3 cavalry". After a colon
/// come all the dice that the action throws, with a stroke between rolls. A card to be played is slipped into the hand,
/// and the `done` that closes orders or moves may be left out.
///
///      f3  g3  h3        Most cases are fought here. The French retreat down the page, the Russians up.
///    e4  f4  g4  h4
///      f5  g5  h5
///    e6  f6  g6  h6
namespace vedette::hex::cases {

using test::joined;
using test::parts_of;

inline constexpr Side french = Side::first;
inline constexpr Side russians = Side::second;

using Loaded = test::Loaded<Scenario>;

struct Roll {
    int dice = 0;
    int hits = 0;
    int flags = 0;
};

/// What the player is shown before an attack.
struct ShownOdds {
    int dice = 0;
    std::vector<double> hits;
    double flag = 0;
    double blocks_lost = 0;
};

class Trial : public test::BasicTrial<Trial, Rules> {
public:
    /// `toml` amends the scenario, and `dice` are any that are rolled before the first card.
    explicit Trial(std::string_view set_up, std::string_view toml = "", std::string_view dice = "");
    /// Other pieces on the Berezina's map, under its special rules, with no Mother Russia roll.
    static Trial berezina(std::string_view set_up, const Options& options = {}, std::string_view toml = "");
    /// A battle as it is shipped.
    static Trial built_in(const std::string& id, std::string_view dice, const Options& options = {});

    /// The side plays a card and does nothing.
    Trial& pass() { return act(position_.turn.active == french ? french_pass : russian_pass); }
    /// A whole turn, under a card that orders anything: the script's first line names the unit to order.
    Trial& turn(std::string_view script);
    /// Replaces a hand, making up its size with centre cards.
    Trial& hold(Side side, std::string_view cards);
    /// Puts a unit in another hex, with no rule applied.
    Trial& shift(std::string_view from, std::string_view to);
    /// Leaves only these cards in the deck, and the rest in the discards.
    Trial& stack(std::string_view cards);

    /// The id of the rule that forbids the action, or "allowed".
    [[nodiscard]] std::string refusal(std::string_view action) const;
    /// The offered actions that begin so, without that beginning, in alphabetical order.
    [[nodiscard]] std::string choices(std::string_view beginning = "") const;
    /// The distance of the furthest hex that "move g5" or "ride g5" may go to.
    [[nodiscard]] int furthest(std::string_view beginning) const;
    /// The first roll that an action brings about with generated dice, if the defender stands. No dice if refused.
    [[nodiscard]] Roll roll(std::string_view action, std::uint64_t seed = 0) const;
    [[nodiscard]] int dice(std::string_view action) const { return roll(action).dice; }
    [[nodiscard]] ShownOdds shown_odds(std::string_view action) const;

    /// In the notation of a set-up, with " square" after a square.
    [[nodiscard]] std::string at(std::string_view hex) const;
    /// Every piece but the reserves, in reading order.
    [[nodiscard]] std::string board() const;
    [[nodiscard]] Card card(std::string_view name) const { return test::known(scenario().cards.named(name), name); }
    /// Each kind of card once, in the order of the deck's list.
    [[nodiscard]] std::string hand(Side side) const;
    [[nodiscard]] int cards(Side side) const { return position_.hands[side].held.size(); }
    [[nodiscard]] int banners(Side side) const;
    [[nodiscard]] const Unit& unit(std::string_view hex) const;

    /// The cards that the last script showed this viewer being moved so.
    [[nodiscard]] std::string seen(Viewer viewer, CardMove how) const;

private:
    friend BasicTrial;
    [[nodiscard]] std::optional<Action> parse(std::string_view text) const { return action_from(scenario(), text); }
    [[nodiscard]] std::string text_of(const Action& answer) const { return to_text(scenario(), answer); }
    static bool sums_cite(const Event& event, std::string_view rule);

    static constexpr std::string_view french_pass = "play probe-centre; end-turn";
    static constexpr std::string_view russian_pass = "play attack-centre; end-turn";

    Trial(std::shared_ptr<const Loaded> loaded, std::string_view set_up, std::string_view dice);

    void play_line(const std::string& text, std::string_view dice);
    void take(std::string_view text, std::string_view dice);
    void close_steps_before(std::string_view text);
    void slip_in(Card card);
    void fetch(Card card);

    Counters counters_;
    bool reserves_ = false;
};

/// The card has been played, and the first piece of the set-up ordered.
Trial ordered(std::string_view set_up, const std::string& card = "forward");
/// The first piece has declared a melee on the second.
Trial melee(std::string_view set_up, const std::string& card = "forward");
/// The dice that the first piece throws at the second, in melee or by fire; none if it may not attack.
int dice_of(std::string_view set_up, const std::string& card = "forward");
/// The same, once it has moved to that hex.
int dice_from(const std::string& hex, std::string_view set_up, const std::string& card = "forward");

}  // namespace vedette::hex::cases
