#pragma once

#include "app/desktop/practice/game/practice_controller.h"
#include "core/practice/sheet_drawing.h"

namespace sudoduel {

/// Turns the marks that a player picks into tints and links, and says what came of each pick.
class DrawingTools : public QObject
{
    Q_OBJECT

public:
    explicit DrawingTools(PracticeController &controller);

    void tint(CellSet cells, Digit digit, Turn turn);
    /// The first pick starts a link, and the second ends it. Picking the start again calls it off.
    void link(Candidate mark, Turn turn);

    /// Nothing once that mark no longer shows.
    std::optional<Candidate> linkStart() const;
    /// False if no link was started.
    bool dropLinkStart();

signals:
    void linkStartChanged();
    /// For a screen reader, since the board shows it.
    void done(const QString &outcome);
    void refused(const QString &reason);

private:
    /// Whether that mark can be drawn on. If not, the player is told why.
    bool admits(CellSet cells, Digit digit);

    PracticeController &m_controller;
    std::optional<Candidate> m_linkStart;
};

} // namespace sudoduel
