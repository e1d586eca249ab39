#pragma once

#include "bots/hex/context.hpp"

namespace vedette::hex::recruit {

/// order_gain(), for as long as no piece moves. The card and each of its orders are separate decisions that weigh the
/// same units, so each thread remembers what it has found, which changes no answer.
class OrderGains {
public:
    explicit OrderGains(Context& context);

    /// Under the card that is in force when it is asked.
    float of(Hex hex);

private:
    struct Memory;

    Context& context_;
    Memory& memory_;
};

}  // namespace vedette::hex::recruit
