#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "game/game_state.hpp"

namespace vedette {

/// What viewers are shown of a game. Game describes each member.
template <class Format>
class ViewOf {
    using Rules = typename Format::Rules;
    using Action = typename Rules::Action;
    using Actions = typename Rules::Actions;

public:
    explicit ViewOf(const GameState<Format>& game) : game_(game) {}

    [[nodiscard]] Json view(Viewer viewer) const {
        const auto knowledge = Rules::knows(game_.battle(), game_.position, viewer);
        Json view = decision_json(viewer, knowledge);
        view["board"] = game_.scenario->board(knowledge);
        view["log"] = log(viewer, before_log_tail(viewer), log_tail);
        return view;
    }

    void append_view(std::string& text, Viewer viewer, std::string& open_board) const {
        const auto knowledge = Rules::knows(game_.battle(), game_.position, viewer);
        text += json_line(decision_json(viewer, knowledge));
        splice(text, "log", [&] { game_.journal.append_log(text, viewer, before_log_tail(viewer), log_tail); });
        splice(text, "board", [&] {
            if constexpr (requires { Format::hides_nothing; }) {
                if (open_board.empty()) game_.scenario->append_board(open_board, knowledge);
                text += open_board;
            } else {
                game_.scenario->append_board(text, knowledge);
            }
            game_.scenario->splice_fixtures(text);
        });
    }

    [[nodiscard]] Json log(Viewer viewer, std::size_t after, std::size_t count) const {
        std::string page;
        game_.journal.append_log(page, viewer, after, count);
        return Json::parse(page);
    }

    [[nodiscard]] bool kept_from(Viewer viewer) const {
        // With two actions to undo, the one before was this side's too, and neither drew on chance.
        return game_.plotted && game_.undo.actions > 1 &&
               !sees_secrets_of(viewer, *game_.journal[game_.records()].side);
    }

    [[nodiscard]] Json preview(Side side, std::string_view text) const {
        if (side != game_.side_to_act()) throw out_of_turn(game_.info());
        if (game_.rolling)
            return dice_offer(dice_action_text(faces_in(text, game_.rolling->roll), game_.rolling->roll));
        const Action action = game_.checked(game_.position, side, side, text);
        const auto knowledge = Rules::knows(game_.battle(), game_.position, viewer_for(side));
        if constexpr (requires { Format::preview(game_.battle(), game_.info(), knowledge, action); }) {
            return Format::preview(game_.battle(), game_.info(), knowledge, action);
        } else {
            Actions one;
            one.push_back(action);
            return Format::offers(game_.battle(), game_.info(), knowledge, one).at(0);
        }
    }

private:
    static constexpr std::size_t log_tail = 200;

    [[nodiscard]] Json decision_json(Viewer viewer, const typename Rules::Knowledge& knowledge) const {
        const auto ended = game_.result();
        const auto side = side_of(viewer);
        Json view;
        if (game_.rolling && !ended) {
            view = roll_view(game_.info(), game_.rolling->roll, game_.side_to_act(), viewer);
        } else {
            view["prompt"] =
                ended ? result_sentence(game_.info(), *ended) : Format::prompt(game_.battle(), game_.info(), knowledge);
            view["actions"] = side && side == game_.to_act()
                                  ? Format::offers(game_.battle(), game_.info(), knowledge, game_.actions())
                                  : Json::array();
        }
        view["open_ended"] = requires { Format::open_ended; };
        view["can_undo"] = side && game_.can_undo(*side);
        // So that even an action or an undo that shows nothing else makes a new revision, and cannot be sent twice.
        if (side && game_.can_undo(*side)) view["undoable"] = game_.undo.actions;
        return view;
    }

    [[nodiscard]] std::size_t before_log_tail(Viewer viewer) const {
        return std::max(game_.journal.entries(viewer), log_tail) - log_tail;
    }

    const GameState<Format>& game_;
};

}  // namespace vedette
