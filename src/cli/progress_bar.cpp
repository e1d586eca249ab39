#include "cli/progress_bar.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cstdio>
#include <string>

namespace vedette::cli {
namespace {

std::string time_left(double seconds) {
    if (seconds < 90) return fmt::format(", {:.0f} s left", seconds);
    return seconds < 5400 ? fmt::format(", {:.0f} min left", seconds / 60)
                          : fmt::format(", {:.1f} h left", seconds / 3600);
}

}  // namespace

ProgressBar::ProgressBar(std::uint64_t done, std::uint64_t all, const char* what)
    : visible_(isatty(STDERR_FILENO) != 0), done_before_(done), all_(all), what_(what) {
    show(done);
}

ProgressBar::~ProgressBar() {
    if (visible_) static_cast<void>(std::fputs("\r\033[K", stderr));
}

void ProgressBar::show(std::uint64_t done) {
    constexpr std::uint64_t width = 30;
    const auto now = Clock::now();
    if (!visible_ || now - shown_ < std::chrono::milliseconds(200)) return;
    shown_ = now;
    const double seconds = std::chrono::duration<double>(now - began_).count();
    const auto played = static_cast<double>(done - done_before_);
    fmt::print(stderr, "\r[{:<{}}] {} of {} {}{}\033[K", std::string(width * done / all_, '#'), width, done, all_,
               what_, played > 0 ? time_left(seconds / played * static_cast<double>(all_ - done)) : "");
}

}  // namespace vedette::cli
