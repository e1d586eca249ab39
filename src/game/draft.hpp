#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "formats/read/document.hpp"
#include "game/catalogue.hpp"

namespace vedette {

/// A scenario that came as text. Nothing in the text is ever taken for a path.
class Draft {
public:
    /// The id or path to read for a name in `extends`, if that name is allowed.
    using Parents = std::function<std::optional<std::string>(const std::string&)>;

    /// Faults in the text itself name the file `ID.toml`. Throws BadFile.
    Draft(std::string id, std::string_view text, const Parents& parents);

    /// As open_scenario(), check_scenario() and variant_of().
    [[nodiscard]] std::shared_ptr<const Scenario> open(const Options& options) const;
    [[nodiscard]] std::vector<Remark> check(const std::stop_token& stop) const;
    [[nodiscard]] std::optional<Variant> variant() const;

    /// All that it extends, merged; an empty table if nothing.
    [[nodiscard]] const Json& inherited() const { return inherited_; }

private:
    std::string id_;
    std::string parent_;
    Json inherited_ = Json::object();
    Document document_;
};

}  // namespace vedette
