#pragma once

#include <filesystem>
#include <stop_token>
#include <string>

#include "game/save.hpp"
#include "lab/study.hpp"
#include "lab/totals.hpp"
#include "service/reviewed.hpp"

/// HTML pages that need nothing else. Their script and styles are the client's: see client_bytes().
namespace vedette::service {

std::string report_page(const lab::Study& study, const lab::Totals& totals, const std::filesystem::path& client_folder);

/// The game turn by turn, as that viewer saw it, with its review unless that is null. Throws Stopped.
std::string battle_report_page(const Game& game, Viewer viewer, const Seating& seating, const Reviewed* review,
                               const std::filesystem::path& client_folder, const std::stop_token& stop = {});

}  // namespace vedette::service
