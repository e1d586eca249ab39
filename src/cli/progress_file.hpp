#pragma once

#include <cstdint>
#include <string>

#include "lab/study.hpp"
#include "lab/totals.hpp"

namespace vedette::cli {

/// How far a study has got.
struct Progress {
    lab::Totals totals;
    /// The length of the CSV file that holds just those games; 0 if there is none.
    std::uint64_t csv_bytes = 0;
    /// Another release played its games, and no more are wanted.
    bool outdated = false;
};

/// Lets a study go on where it stopped, with the same games as if it had not.
class ProgressFile {
public:
    ProgressFile(std::string name, const lab::Study& study);

    /// Nothing played, if there is no such file yet. Throws Occupied if it is damaged, is another study's, or would
    /// mix games from before and after a rule was corrected, and BadFile if it holds more games than are asked for.
    [[nodiscard]] Progress read() const;
    void write(const Progress& progress) const;

    const std::string path;

private:
    const lab::Study& study_;
    /// Of all that decides how the games go.
    std::string digest_;
};

}  // namespace vedette::cli
