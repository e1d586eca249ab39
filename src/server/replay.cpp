#include "server/replay.hpp"

#include <nlohmann/json.hpp>

#include "core/stopped.hpp"
#include "game/save.hpp"
#include "server/complain.hpp"

namespace vedette::server {

Replay::Replay(lab::Run run, std::uint64_t seed, double effort) : run_(std::move(run)), seed_(seed), effort_(effort) {}

void Replay::play(const std::stop_token& stop) {
    try {
        const auto game = run_.scenario->start(Key::from_seed(seed_), Players::bots_only);
        for (auto side = game->to_act(); side && !stop.stop_requested(); side = game->to_act()) {
            const int turn = game->turn();
            const std::string action = game->suggest(run_.bots[*side], effort_, stop);
            game->act(*side, action);
            std::shared_ptr<Json> save;
            if (game->turn() != turn) {
                save = std::make_shared<Json>(assemble_save(game->setup(), game->state(), Json::array()));
                (*save)["opening"]["log"] = game->record(game->records() - 1).at("log");
            }
            const std::scoped_lock lock(mutex_);
            actions_.push_back(action);
            if (save) bookmarks_.push_back({actions_.size(), game->turn(), std::move(save)});
        }
    } catch (const Stopped&) {
        return;
    } catch (const std::exception& error) {
        complain(error.what());
    }
    const std::scoped_lock lock(mutex_);
    complete_ = true;
}

Json Replay::frame(std::size_t step, Viewer viewer) {
    const std::scoped_lock lock(mutex_);
    step = std::min(step, actions_.size());
    const Bookmark* start = nullptr;
    Json turns = Json::array();
    for (const Bookmark& bookmark : bookmarks_) {
        if (bookmark.step <= step) start = &bookmark;
        turns.push_back({{"turn", bookmark.turn}, {"step", bookmark.step}});
    }
    const std::size_t from = start == nullptr ? 0 : start->step;
    if (!shown_ || shown_from_ != from || shown_step_ > step) {
        shown_ = start == nullptr ? run_.scenario->start(Key::from_seed(seed_), Players::bots_only)
                                  : run_.scenario->resume(*start->save);
        shown_from_ = shown_step_ = from;
    }
    for (; shown_step_ < step; ++shown_step_) shown_->act(shown_->to_act().value(), actions_[shown_step_]);

    Json frame = status_json(*shown_);
    frame.update({{"step", step}, {"steps", actions_.size()}, {"complete", complete_}, {"turns", turns}});
    frame["view"] = shown_->view(viewer);
    frame["view"]["actions"] = Json::array();
    frame["view"]["can_undo"] = false;
    return frame;
}

}  // namespace vedette::server
