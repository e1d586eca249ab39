#pragma once

#include <sys/types.h>

#include <cstdio>
#include <string>
#include <vector>

#include "support/temp_folder.hpp"

namespace vedette::test {

struct Finished {
    /// The exit status, or minus the signal that ended it.
    int status = 0;
    std::string out;
    std::string errors;
};

/// The built `vedette`, running in a temporary folder that is also its home. It is killed when this object goes.
class Program {
public:
    /// `environment` adds `NAME=VALUE` settings to an otherwise empty one.
    explicit Program(std::vector<std::string> arguments, const std::string& input = "",
                     std::vector<std::string> environment = {});
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program();

    /// Waits for the next line of its output; empty at the end.
    std::string read_line();
    void signal(int number) const;
    Finished wait();

private:
    TempFolder folder_;
    pid_t id_ = 0;
    std::FILE* out_ = nullptr;
};

/// Runs `vedette` to its end.
Finished run_vedette(std::vector<std::string> arguments, const std::string& input = "");

}  // namespace vedette::test
