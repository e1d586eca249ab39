#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/fixed_list.hpp"
#include "rules/area/scenario.hpp"

namespace vedette::area {

enum class Verb : std::uint8_t {
    done,
    activate,
    combine,
    stall,
    place,
    face,
    attach,
    detach,
    square,
    leave_square,
    extend,
    close,
    transfer,
    charge,
    rush,
    bombard,
    bombard_all,
    shell,
    move,
    move_stack,
    move_division,
    search,
    burn,
    shift,
    wait,
    assault,
    join,
    withhold,
    lend,
    waive_guards,
    stand,
    fall_back,
    countercharge,
    pursue,
    lose,
    retreat,
    retreat_all,
    advance,
    advance_all,
    abandon,
    recover,
    combine_cavalry,
    commit,
    send_battery,
    // The rest are accepted without being offered: see delegation.hpp and shortcuts.hpp.
    delegate,
    recall,
    overrule,
    release,
    proceed,
    march,
    follow,
    assault_all,
};

/// Fields that a verb does not use are `none`; a `to` of `none` is off the map. There are no default values, so that a
/// list of actions costs nothing to make: write `Action{}` or `{verb, …}`.
struct Action {
    Verb verb;
    Piece piece;
    Area to;
    Area from;
    Area via;
    Piece other;
    Formation formation;
    Division division;
    Crossing crossing;
    Task task;

    bool operator==(const Action&) const = default;
};

using Actions = FixedList<Action, 8192>;

/// Fills it in where it will lie. One that was made first would be read back wider than it was written, which stalls.
inline void offer_action(Verb verb, Piece piece, Area to, Actions& actions) {
    static constexpr Action blank{};
    actions.push_back(blank);
    Action& action = actions.back();
    action.verb = verb;
    action.piece = piece;
    action.to = to;
}

std::string_view name_of(Verb verb);

/// The text form, such as "activate vi-corps", "move dupont 060" or "assault 060 067".
std::string to_text(const Scenario& scenario, const Action& action);
/// Ignores letter case and extra spaces.
std::optional<Action> action_from(const Scenario& scenario, std::string_view text);

}  // namespace vedette::area
