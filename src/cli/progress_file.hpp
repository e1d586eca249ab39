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
};

/// Lets a study go on where it stopped, with the same games as if it had not.
class ProgressFile {
public:
    ProgressFile(std::string name, const lab::Study& study);

    /// Nothing played, if there is no such file yet. Throws Occupied if it is damaged or is another study's, and
    /// BadFile if it holds more games than are asked for.
    [[nodiscard]] Progress read() const;
    void write(const Progress& progress) const;

    const std::string path;

private:
    const lab::Study& study_;
    /// Of all that decides how the games go.
    std::string digest_;
};

}  // namespace vedette::cli
