#include "game/promises.hpp"

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <nlohmann/json.hpp>
#include <set>

#include "formats/errors.hpp"
#include "formats/read/rulebook.hpp"
#include "game/driver.hpp"
#include "game/journal.hpp"
#include "game/save.hpp"
#include "support/reading.hpp"

namespace vedette::test {
namespace {

void require_same(const Json& one, const Json& other, const std::string& promise) {
    if (one != other) throw Broken(promise + "; the difference: " + Json::diff(one, other).dump().substr(0, 1000));
}

/// Most are the same, and then there is no need to read them.
void require_same(const JsonObject& one, const JsonObject& other, const std::string& promise) {
    if (one.text() != other.text()) require_same(parsed(one), parsed(other), promise);
}

void require_in_rulebook(const Game& game, const std::string& id) {
    const auto is_it = [&](const RuleLine& line) { return line.id == id && line.ruleset == game.info().ruleset; };
    require(std::ranges::any_of(rulebook(), is_it) || std::ranges::any_of(game.scenario().own_rules(), is_it),
            "the rulebook has a line \"" + id + "\"");
}

JsonObject snapshot(const Game& game) {
    return {{"state", game.state()},
            {"status", status_json(game)},
            {"records", game.records()},
            {"views", list_of(all_viewers, [&](Viewer viewer) { return game.view(viewer); })}};
}

/// The message, or nothing if the deed is allowed.
template <class Deed>
std::optional<std::string> refusal_of(Deed deed) {
    try {
        deed();
        return std::nullopt;
    } catch (const Refused& refusal) {
        return refusal.what();
    }
}

bool undoes(Game& game, Side side) {
    return !refusal_of([&] { game.undo(side); });
}

std::unique_ptr<Game> after(const Game& game, const std::string& action) {
    auto next = game.clone();
    const auto refusal = refusal_of([&] { next->act(*game.to_act(), action); });
    require(!refusal, "\"" + action + "\" is accepted, but: " + refusal.value_or(""));
    return next;
}

/// A draw comes from a different deck in a game and in its guess, so what follows one may rightly differ.
Json draws(const Game& game) {
    return parsed(game.state()).at("counters").at("draws");
}

Json last_record(const Game& game) {
    return record_of(game, game.records() - 1);
}

/// The offer, or the refusal.
Json preview_of(const Game& game, const std::string& action) {
    Json offer;
    const auto refusal = refusal_of([&] { offer = parsed(game.preview(*game.to_act(), action)); });
    return refusal ? Json(*refusal) : offer;
}

/// Where moves cannot be listed, an action from another moment may well be legal at this one.
bool is_open_ended(const Game& game) {
    return game.decision(Viewer::spectator).open_ended;
}

/// In the area rules, an assault may close the segments before its own, even where the view does not suggest it.
std::vector<std::string> offered_later(const Game& game) {
    std::vector<std::string> assaults;
    if (game.info().ruleset != "area") return assaults;
    const auto ahead = game.clone();
    for (int passed = 0; passed < 4 && ahead->to_act() == game.to_act(); ++passed) {
        if (std::ranges::count(ahead->offered(), "done") == 0) break;
        ahead->act(*game.to_act(), "done");
        std::ranges::copy_if(ahead->offered(), std::back_inserter(assaults),
                             [](const std::string& action) { return verb_of(action) == "assault"; });
    }
    return assaults;
}

std::vector<std::string> wrong_actions(const Moment& now) {
    std::vector<std::string> wrong{"",
                                   "undo",
                                   "resign",
                                   "x" + now.action,
                                   now.action + " 1 2 3 4 5 x",
                                   "\xff{}%s" + now.action,
                                   verb_of(now.action) + " 99999999999999999999"};
    for (int i = 0; i < 12; ++i) wrong.push_back(any_of(now.strays, now.rng));
    std::erase_if(wrong, [&](const std::string& action) { return std::ranges::count(now.offered, action) > 0; });
    for (const Offer& shortcut : now.game.decision(viewer_for(*now.game.to_act())).shortcuts)
        std::erase(wrong, shortcut.action);
    for (const std::string& action : offered_later(now.game)) std::erase(wrong, action);
    if (is_open_ended(now.game))
        std::erase_if(wrong, [&](const std::string& action) { return preview_of(now.game, action).is_object(); });
    return wrong;
}

/// What the viewer is told by the action that leads from one game to the other.
Json news(const Game& before, const Game& next, Viewer viewer) {
    return log_of(next, viewer, before.journal().entries(viewer));
}

bool share(const Json& one, const Json& other, std::initializer_list<const char*> keys) {
    return std::ranges::all_of(keys,
                               [&](const char* key) { return one.value(key, Json()) == other.value(key, Json()); });
}

/// The terms for good order in a volley. The table's rules make them public, since its dice are rolled in the open.
std::vector<Json> shows_good_order(const Json& entry) {
    std::vector<Json> terms;
    if (entry.value("kind", "") != "fire") return terms;
    for (const Json& sum : entry.value("working", Json::array())) {
        std::ranges::copy_if(sum.at("terms"), std::back_inserter(terms),
                             [](const Json& term) { return term.value("rule", Json()) == "table.morale.good-order"; });
    }
    return terms;
}

/// Secrets may change what happens, and so the logs may part. Where they do, it must not be in the sums of one roll,
/// nor in what the same dice bring about.
void check_workings(const Json& real, const Json& twin, Sightings& seen) {
    for (std::size_t i = 0; i < std::min(real.size(), twin.size()); ++i) {
        if (!share(real[i], twin[i], {"kind", "side", "rule", "units", "from", "to"})) return;
        if (shows_good_order(real[i]) != shows_good_order(twin[i])) return;
        require_same(real[i].value("working", Json()), twin[i].value("working", Json()),
                     "the enemy's secrets do not change the working of \"" + real[i].value("text", "") + "\"");
        if (real[i].contains("working")) ++seen["workings compared"];
        if (real[i].contains("dice") && share(real[i], twin[i], {"dice"}))
            require_same(real[i], twin[i], "dice that are shown give no secret away by their result");
        if (real[i] != twin[i]) return;
    }
}

/// The units that the viewer can see, or knows to be lost.
std::set<Json> ids_known(const Game& game, Viewer viewer) {
    const Json known = parsed(game.editable(viewer));
    std::set<Json> ids;
    for (const Json& unit : known.at("units")) ids.insert(unit.at("id"));
    return ids;
}

/// A unit that ends an action out of sight was not shown going there, unless those who saw it have since gone.
void check_units_that_leave_sight(const Game& before, const Game& next, Side side, Sightings& seen) {
    const Json told = news(before, next, viewer_for(side));
    const std::string own = next.info().sides[side];
    const auto tells_of_flight = [&](const Json& entry) {
        return entry.value("side", Json()) != own &&
               std::set<Json>{"retreat", "rout", "evade"}.contains(entry.value("how", Json()));
    };
    if (std::ranges::none_of(told.get_ref<const Json::array_t&>(), tells_of_flight)) return;
    std::set<Json> known = ids_known(next, viewer_for(side));
    for (auto entry = told.rbegin(); entry != told.rend(); ++entry) {
        const bool fewer_eyes = std::set<Json>{"move", "lost", "leader"}.contains(entry->at("kind"));
        if (fewer_eyes && entry->value("side", Json()) == own) return;
        if (!tells_of_flight(*entry)) continue;
        // An earlier flight of the same unit may have ended in sight.
        if (!known.insert(entry->at("units").at(0)).second) continue;
        ++seen["fled out of sight"];
        require(!entry->contains("legs") && entry->value("text", "").find(", at ") == std::string::npos,
                "\"" + entry->value("text", "") + "\" does not say where a unit went out of sight");
    }
}

void check_secrets_from_actor(const Moment& now, Game& twin) {
    const Side side = *now.game.to_act();
    const auto bots = now.scenario.bots();
    const std::string& bot = any_of(bots, now.rng);
    require(now.game.suggest(bot, test_effort).action == twin.suggest(bot, test_effort).action,
            "the enemy's secrets do not sway " + bot);
    for (const std::string& action : {now.action, any_of(now.strays, now.rng), any_of(now.offered, now.rng)}) {
        require_same(preview_of(now.game, action), preview_of(twin, action),
                     "the enemy's secrets do not change a preview");
    }
    const auto real = now.game.clone();
    for (const std::string& action : wrong_actions(now)) {
        require(refusal_of([&] { real->act(side, action); }) == refusal_of([&] { twin.act(side, action); }),
                "the enemy's secrets do not change the refusal of \"" + action + "\"");
    }

    const Json drawn = draws(*real);
    real->act(side, now.action);
    twin.act(side, now.action);
    if (draws(*real) != drawn || draws(twin) != drawn) return;
    require_same(real->view(viewer_for(side)), twin.view(viewer_for(side)), "an action reveals no secret");
    if (real->to_act() == enemy_of(side)) ++now.seen["enemy asked under other secrets"];
}

}  // namespace

void require(bool holds, const std::string& promise) {
    if (!holds) throw Broken(promise);
}

std::unique_ptr<Game> reloaded(const Scenario& scenario, const Game& game) {
    Json save = parsed(terms_json(game.info(), game.terms()).add(game.state()));
    const std::size_t kept = save.at("undo").is_null() ? 0 : save.at("undo").at("actions").get<std::size_t>();
    save["opening"] = parsed(record_json(game.info(), game.journal()[0]));
    save["history"] = Json::array();
    for (std::size_t i = game.records() - kept; i < game.records(); ++i) save["history"].push_back(record_of(game, i));
    return scenario.resume(save);
}

void check_offers(const Moment& now) {
    const Side side = *now.game.to_act();
    require(std::set(now.offered.begin(), now.offered.end()).size() == now.offered.size(), "no offer is repeated");
    for (const Viewer viewer : all_viewers) {
        const Json view = parsed(now.game.view(viewer));
        checked_rule_ids(now.game, view.at("actions"));
        checked_rule_ids(now.game, view.at("board"));
        require(!view.at("prompt").get<std::string>().empty(), "every viewer has a prompt");
        Json shown = Json::array();
        for (const Json& offer : view.at("actions")) {
            require(!offer.at("label").get<std::string>().empty(), "every offer has a label");
            shown.push_back(offer.at("action"));
        }
        require_same(shown, viewer == viewer_for(side) ? Json(now.offered) : Json::array(),
                     "the side to act is shown the offers, and nobody else is");
    }
    // All of a short list; of a long one, a spread that starts somewhere else each time.
    const std::size_t stride = 1 + (now.offered.size() / 40);
    for (std::size_t i = now.rng.below(stride); i < now.offered.size(); i += stride) {
        const std::string& action = now.offered[i];
        const auto next = after(now.game, action);
        require(!next->fault(), "\"" + action + "\" keeps the invariants, but " + next->fault().value_or(""));
        require(next->result() || !next->offered().empty(), "\"" + action + "\" leads to no dead end");
    }
    for (int i = 0; i < 4; ++i) {
        const std::string& action = any_of(now.strays, now.rng);
        if (!preview_of(now.game, action).is_object()) continue;
        require(!after(now.game, action)->fault(),
                "\"" + action + "\" passes its preview, and so keeps the invariants");
    }
    const auto shouted = after(now.game, " " + boost::to_upper_copy(now.action) + "\r");
    require(last_record(*shouted).at("action") == now.action, "letter case and spaces do not count in an action");
}

void check_refusals(const Moment& now) {
    const Side side = *now.game.to_act();
    const auto game = now.game.clone();
    const auto must_refuse = [&](Side actor, const std::string& action) {
        const auto message = refusal_of([&] { game->act(actor, action); });
        require(message.has_value(), "\"" + action + "\" is refused to " + game->info().sides[actor]);
        const std::string lead = "(rule ";
        const std::size_t at = message->rfind(lead);
        require(at != std::string::npos && message->ends_with(')'), "\"" + *message + "\" names its rule");
        require_in_rulebook(*game, message->substr(at + lead.size(), message->size() - at - lead.size() - 1));
    };
    must_refuse(enemy_of(side), now.action);
    for (const std::string& action : wrong_actions(now)) must_refuse(side, action);
    require_same(game->state(), now.game.state(), "a refusal changes nothing");
    require(game->records() == now.game.records(), "a refusal leaves no record");
}

void check_undo(const Moment& now) {
    const Side side = *now.game.to_act();
    const auto game = after(now.game, now.action);
    require(!undoes(*game, enemy_of(side)), "an enemy action makes all before it final");
    const bool chanced = parsed(game->state()).at("counters") != parsed(now.game.state()).at("counters");
    const bool shown = game->decision(viewer_for(side)).undoable > 0;
    const bool undone = undoes(*game, side);
    require(shown == undone, "the view says whether undo is allowed");
    if (chanced) {
        require(!undone, "a roll or a draw cannot be taken back");
        ++now.seen["undo barred by chance"];
    }
    if (!undone) return;
    if (now.game.decision(viewer_for(enemy_of(side))).undoable > 0) {
        // The enemy has seen the answer to his action, so he may no longer take his own back.
        Json before = parsed(snapshot(now.game));
        Json& enemys = before["views"][static_cast<std::size_t>(enemy_of(side))];
        enemys["can_undo"] = false;
        enemys.erase("undoable");
        before["state"]["undo"] = nullptr;
        require_same(before, parsed(snapshot(*game)), "undo restores all but the enemy's right to undo");
    } else {
        require_same(snapshot(now.game), snapshot(*game), "undo restores everything");
    }
    require(game->suggest("random").action == now.game.suggest("random").action, "undo restores a bot's seed");
    ++now.seen["undone"];
}

void check_secrets(const Moment& now) {
    const auto next = after(now.game, now.action);
    for (const Viewer viewer : all_viewers) {
        if (!next->kept_from(viewer)) continue;
        require_same(next->view(viewer), now.game.view(viewer), "a plot changes no other view");
        ++now.seen["plot kept"];
    }
    for (const Viewer viewer : {Viewer::first, Viewer::second, Viewer::spectator}) {
        const auto twin = now.game.guess(viewer, now.rng.next());
        require(!twin->fault(), "a guess is a sound position, but " + twin->fault().value_or(""));
        require_same(status_json(now.game), status_json(*twin), "secrets do not change whose decision it is");
        require_same(now.game.view(viewer), twin->view(viewer), "the enemy's secrets do not change the view");
        if (side_of(viewer) != now.game.to_act()) continue;
        if (parsed(twin->state()).at("position") != parsed(now.game.state()).at("position"))
            ++now.seen["secrets changed"];
        check_secrets_from_actor(now, *twin);
    }
}

void check_reload(const Moment& now) {
    const auto loaded = now.game.clone();
    require_same(loaded->state(), now.original.state(), "a save loads as it was written");
    require(loaded->offered() == now.offered, "a loaded game makes the same offers");
    const auto next = after(now.original, now.action);
    const auto next_loaded = after(*loaded, now.action);
    require_same(last_record(*next), last_record(*next_loaded), "a loaded game gives the same dice and log");
    require_same(next->state(), next_loaded->state(), "a loaded game reaches the same position");

    const auto game = now.original.clone();
    for (const Side side : both_sides) {
        while (undoes(*game, side)) {
            require(undoes(*loaded, side), "a loaded game can take back as much");
            ++now.seen["undone after loading"];
        }
        require(!undoes(*loaded, side), "a loaded game can take back no more");
    }
    require_same(game->state(), loaded->state(), "undo in a loaded game reaches the same position");
}

void check_what_follows(const Game& game, const std::string& action, Sightings& seen) {
    const Side side = *game.to_act();
    const auto real = after(game, action);
    const auto twin = after(*game.guess(viewer_for(side), game.records()), action);
    const Viewer viewer = viewer_for(side);
    if (real->journal().entries(viewer) > game.journal().entries(viewer))
        check_workings(news(game, *real, viewer), news(game, *twin, viewer), seen);
    if (game.info().ruleset == "table") {
        for (const Side watcher : both_sides) check_units_that_leave_sight(game, *real, watcher, seen);
    }
    require(real->to_act() == twin->to_act() || draws(*real) != draws(game) || draws(*twin) != draws(game),
            "the enemy's secrets do not change who is asked next");
}

void check_whole_save(const Game& game) {
    const Json save = save_game(game);
    const auto loaded = load_game(Json::parse(save.dump()));
    require_same(save, save_game(*loaded), "a loaded game saves the same");
    require_same(snapshot(game), snapshot(*loaded), "a loaded game looks the same");
    require(!game.to_act() || game.suggest("random").action == loaded->suggest("random").action,
            "bots play on alike after loading");
    verify_game(*loaded);
}

void check_ending(const Game& game) {
    const auto result = game.result();
    require(result && !game.to_act() && game.offered().empty(), "a game with nobody to act has a result");
    require(result->winner.has_value() == (result->outcome == Outcome::win), "a win, and only a win, has a winner");
    require(!result->reason.empty(), "a result has a reason");
    const auto copy = game.clone();
    for (const Side side : both_sides) {
        require(refusal_of([&] { copy->act(side, last_record(game).value("action", "")); }) &&
                    refusal_of([&] { copy->resign(side); }) && !undoes(*copy, side),
                "nothing can be done once the game is over");
    }
}

std::set<std::string> checked_rule_ids(const Game& game, const Json& json) {
    std::set<std::string> ids;
    std::vector<const Json*> open{&json};
    while (!open.empty()) {
        const Json& node = *open.back();
        open.pop_back();
        if (node.contains("rule")) ids.insert(node.at("rule").get<std::string>());
        for (const Json& child : node) {
            if (child.is_structured()) open.push_back(&child);
        }
    }
    for (const std::string& id : ids) require_in_rulebook(game, id);
    return ids;
}

}  // namespace vedette::test
