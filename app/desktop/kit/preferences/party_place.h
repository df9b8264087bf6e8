#pragma once

#include <QString>

namespace sudoduel {

/// What a program that was killed during a tournament needs to find its way back.
struct PartyPlace
{
    /// The tournament's id in hexadecimal; empty if there is none.
    QString tournament;
    /// Where this program's lobby listens, if it holds that tournament; otherwise 0.
    int ownPort = 0;
    bool isBigScreen = false;

    bool operator==(const PartyPlace &) const = default;
};

} // namespace sudoduel
