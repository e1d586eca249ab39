#pragma once

namespace vedette {

/// While any exists, every search in this program stands aside. A low priority is not enough: Linux is slow to move a
/// waiting thread to a core that has anything at all to do, so a server's moves would queue on the other cores.
class RightOfWay {
public:
    RightOfWay();
    ~RightOfWay();
    RightOfWay(const RightOfWay&) = delete;
    RightOfWay& operator=(const RightOfWay&) = delete;
};

/// Sleeps while there is a RightOfWay, and says whether it did. After a long sleep it lets the thread work for a
/// while whatever happens, so that a busy server slows a search and never stops it.
bool give_way();

}  // namespace vedette
