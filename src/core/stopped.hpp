#pragma once

#include <stdexcept>
#include <stop_token>

namespace vedette {

/// Long work was given up, because its stop token asked for that.
struct Stopped : std::runtime_error {
    Stopped() : std::runtime_error("the work was stopped") {}
};

inline void throw_if_stopped(const std::stop_token& stop) {
    if (stop.stop_requested()) throw Stopped();
}

}  // namespace vedette
