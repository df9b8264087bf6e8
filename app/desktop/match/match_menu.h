#pragma once

#include "app/desktop/kit/screens/popup.h"

#include <array>

namespace sudoduel {

struct Context;

/// Over a match that runs on: the volume, the keys, and the way out. Enter and Esc go back to playing.
class MatchMenu : public Popup
{
    Q_OBJECT

public:
    struct Options
    {
        /// What the way out is called, and what comes of it.
        QString giveUp;
        QString consequence;
        /// Two players race at this keyboard.
        bool hasTwoPlayers = false;
        /// What the three keys of the abilities do in this match; empty for one that does nothing.
        std::array<QString, 3> abilities;
        bool hasPhrases = false;
        /// For a screen reader, since the clock and the scores take no focus.
        QString standing;
    };

    MatchMenu(QWidget &match, Context &context, const Options &options);

signals:
    void gaveUp();
    void phrasesRequested();
};

/// The pages of Settings that bind a match's keys, over the match. A change holds at once, and is kept.
class MatchKeysCard : public Popup
{
    Q_OBJECT

public:
    MatchKeysCard(QWidget &match, Context &context);
};

} // namespace sudoduel
