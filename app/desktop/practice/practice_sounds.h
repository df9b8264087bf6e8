#pragma once

#include "app/desktop/kit/audio/sound.h"
#include "app/desktop/practice/hints/hint_ladder.h"
#include "core/practice/sheet.h"

#include <QObject>

namespace sudoduel {

class PracticeController;
class Speaker;

/// Chooses the sounds of a practice game. They tell no more about an entry than the board shows.
class PracticeSounds : public QObject
{
    Q_OBJECT

public:
    /// Follows `controller` from its present state on.
    PracticeSounds(Speaker &speaker, PracticeController &controller, QObject *parent = nullptr);

private:
    void hearChange();
    void hearEntries(const SpotSet &entered, const SpotSet &newErrors);
    void hearLadder();
    /// The errors that have come on show since the last call.
    SpotSet takeNewErrors();

    Speaker &m_speaker;
    PracticeController &m_controller;
    Sheet m_sheet;
    SpotSet m_errors;
    Rung m_rung;
};

} // namespace sudoduel
