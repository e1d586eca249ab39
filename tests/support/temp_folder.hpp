#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace vedette::test {

/// A new empty folder, removed with everything in it when this object goes.
class TempFolder {
public:
    TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    /// The path of a file in the folder.
    [[nodiscard]] std::string operator/(std::string_view name) const { return path_ / name; }
    /// Writes a file and gives its path.
    std::string write(std::string_view name, std::string_view bytes) const;  // NOLINT(*-use-nodiscard)
    [[nodiscard]] std::string read(std::string_view name) const;

private:
    std::filesystem::path path_;
};

}  // namespace vedette::test
