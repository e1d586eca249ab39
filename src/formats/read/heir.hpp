#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "formats/read/fields.hpp"

namespace vedette {

/// An entry of a chart, which takes whatever it does not give from the entry that it is `like`.
class Heir {
public:
    /// Each name's own tables, the one that prevails first.
    using Chart = std::map<std::string, std::vector<Field>>;

    Heir(const Chart& chart, const std::string& name, std::string_view kind);

    [[nodiscard]] Field operator[](const std::string& key) const;
    /// The table that is written for it, in which nothing is inherited.
    [[nodiscard]] const Field& own() const { return tables_.front(); }
    /// Its own name, and those that it is like in turn.
    [[nodiscard]] const std::vector<std::string>& line() const { return line_; }

private:
    std::vector<std::string> line_;
    std::vector<Field> tables_;
};

/// The entries of one table, as a chart.
Heir::Chart chart_of(const Field& table);

}  // namespace vedette
