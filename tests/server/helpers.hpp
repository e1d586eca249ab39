#pragma once

#include <SQLiteCpp/SQLiteCpp.h>

#include "server/site.hpp"
#include "support/sitting.hpp"

namespace vedette::server {

using service::Answer, service::eventually, service::Sitting, test::TempFolder, testing::HasSubstr;

inline SQLite::Database database_in(const TempFolder& folder) {
    return {folder / "games.sqlite", SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE, 5000};
}

/// A site with no network, which can be stopped and started on the same data.
class OnDisk : public testing::Test {
protected:
    OnDisk() { restart(); }

    void restart() {
        site.reset();
        site.emplace(settings);
    }
    Answer send(const Request& request) { return service::finish(site->answer(request)); }
    Sitting::Send sender() {
        return [this](const Request& request) { return send(request); };
    }

    TempFolder data;
    Settings settings{.service = {.seed = 1, .effort = 0.02}, .data_folder = data.path(), .names = {"den.example"}};
    std::optional<Site> site;
};

}  // namespace vedette::server
