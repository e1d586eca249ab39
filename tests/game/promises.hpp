#pragma once

#include <map>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include "core/rng.hpp"
#include "game/scenario.hpp"

/// What every ruleset promises of any position. Each check leaves the game alone, and throws Broken if it fails.
namespace vedette::test {

struct Broken : std::runtime_error {
    using std::runtime_error::runtime_error;
};

void require(bool holds, const std::string& promise);

/// How often each thing happened, so that a test can tell that its checks had something to bite on.
using Sightings = std::map<std::string, int>;

/// The game, saved and loaded with no history but what could be taken back. Views of it are quick, having little log.
std::unique_ptr<Game> reloaded(const Scenario& scenario, const Game& game);

/// A position in play, and the action about to be taken there.
struct Moment {
    const Scenario& scenario;
    const Game& original;
    /// See reloaded().
    const Game& game;
    const std::vector<std::string>& offered;
    const std::string& action;
    /// Actions that were offered at other moments.
    const std::vector<std::string>& strays;
    Rng& rng;
    Sightings& seen;
};

void check_offers(const Moment& now);
void check_refusals(const Moment& now);
void check_undo(const Moment& now);
void check_secrets(const Moment& now);
void check_reload(const Moment& now);

/// That no secret shows in who is asked next, in the log's working, or where a unit leaves sight. It is cheap enough
/// for every action, as it must be, since such a secret may seldom be held.
void check_what_follows(const Game& game, const std::string& action, Sightings& seen);

/// Of a game at any stage: its whole save loads as the same game, and its history verifies.
void check_whole_save(const Game& game);
void check_ending(const Game& game);

/// The values of every `"rule"` in a log, a view or a working, which must all be in the ruleset's rulebook.
std::set<std::string> checked_rule_ids(const Game& game, const Json& json);

}  // namespace vedette::test
