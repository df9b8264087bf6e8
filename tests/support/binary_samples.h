#pragma once

#include <QByteArray>

namespace sudoduel::test {

inline const QByteArray binairoText = "binairo\n.0..0.\n0..0..\n1..0.1\n.1..0.\n..0...\n1.....\n";
inline const QByteArray binairoId = "6x6u:bcbcCcBBcdDf";
inline const QByteArray aquariumText = "aquarium\n4 2 2 4 4 3\n1 b b b b b c\n4 b b c c c c\n1 d b g g a a\n"
                                       "5 d h h g g a\n4 d h e g g a\n4 d e e f f f\n";
inline const QByteArray aquariumState = "state\nx....~\n......\n......\n......\n......\n~.....\n";

} // namespace sudoduel::test
