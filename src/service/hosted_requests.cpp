// What one player of a hosted game may do only if the other agrees.
#include <fmt/format.h>

#include <utility>

#include "formats/errors.hpp"
#include "service/denied.hpp"
#include "service/hosted_game.hpp"

namespace vedette::service {

Reply HostedGame::ask_consent(Side side, std::uint64_t revision, const std::string& what, const std::string& edit) {
    const auto lock = lock_loaded();
    if (what != take_back_action && what != "save" && what != "edit")
        throw BadName(R"(ask for "take-back", "save" or "edit")");
    require_revision(viewer_for(side), revision);
    const bool may_be_mistyped = what == take_back_action && game_->terms().real_dice.used;
    if (game_->result() && !may_be_mistyped) throw Denied(Status::forbidden, "the game is over");
    const std::string& name = game_->info().sides[side];
    if (!room_.agreement.asked.empty() && room_.agreement.asker != name)
        throw Refused("Answer your opponent's request first");
    if (what == take_back_action) static_cast<void>(game_->take_back_point(side));

    Room next = room_;
    next.agreement = {.asker = name, .asked = what, .saves_allowed = next.agreement.saves_allowed};
    if (what == "edit") {
        next.agreement.deed = game_->describe_edit(viewer_for(side), edit);
        next.agreement.edit = edit;
    }
    if (!seat_of(viewer_for(enemy_of(side))).bot.empty()) {
        grant(std::move(next));
    } else if (what != "save" || !next.agreement.saves_allowed) {
        commit(std::move(next));
    }
    return reply_to(viewer_for(side));
}

Reply HostedGame::answer_request(Side side, std::uint64_t revision, bool agreed) {
    const auto lock = lock_loaded();
    require_revision(viewer_for(side), revision);
    const Agreement agreement = room_.agreement;
    if (agreement.asked.empty()) throw Refused("Nothing has been asked");
    const bool own = agreement.asker == game_->info().sides[side];
    if (agreed && own) throw Denied(Status::forbidden, "only your opponent can agree to that");
    Room next = room_;
    if (agreed) {
        grant(std::move(next));
    } else {
        next.agreement.drop_request();
        const char* undoing = agreement.edit.empty() ? "a take-back" : "an umpire's edit";
        const char* what = agreement.asked == "save" ? "letting the game be saved" : undoing;
        commit(std::move(next),
               own ? std::nullopt : std::optional(announcement(fmt::format("{} said no to {}.", who(side), what))));
    }
    return reply_to(viewer_for(side));
}

Reply HostedGame::edit_as_umpire(std::uint64_t revision, const std::string& edit) {
    const auto lock = lock_loaded();
    require_revision(Viewer::umpire, revision);
    const std::optional<Side> side = game_->to_act();
    if (!side) throw Denied(Status::forbidden, "the game is over");
    game_->repeat({.side = side, .action = std::string(edit_prefix) + edit, .by_order = true});
    commit(room_, announcement("The umpire has edited the game; the log says how."));
    return reply_to(Viewer::umpire);
}

Editable HostedGame::editable(Viewer seat) {
    const auto lock = lock_loaded();
    return game_->editable(viewer_of(seat));
}

void HostedGame::grant(Room next) {
    const Agreement agreement = next.agreement;
    const Side asker = game_->info().side_named(agreement.asker);
    next.agreement.drop_request();
    std::optional<ChatLine> line;
    if (agreement.asked == take_back_action) {
        const bool ended = game_->result().has_value();
        game_->take_back(asker);
        if (ended) {
            // The end showed the key, which would foretell every card.
            game_ = played_on(*game_, Key::random(), {{seat_of(Viewer::first).bot, seat_of(Viewer::second).bot}});
            line = announcement("By consent, the game goes on after its end, with a new key to the cards.");
        }
    } else if (agreement.asked == "edit") {
        game_->edit(asker, agreement.edit);
    } else {
        next.agreement.saves_allowed = true;
        line = announcement(
            "By consent, either player may now save this game or play on from it. A save shows every secret, and the "
            "dice to come.");
    }
    commit(std::move(next), std::move(line));
}

}  // namespace vedette::service
