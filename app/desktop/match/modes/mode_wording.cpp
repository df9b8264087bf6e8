#include "app/desktop/match/modes/mode_wording.h"

#include <QLocale>

namespace sudoduel {

QString ModeWording::name(Mode mode)
{
    return std::array{tr("Duel"),         tr("Teams, 2v2"), tr("Teams, 3v3"), tr("Co-op"),
                      tr("Score attack"), tr("Turns"),      tr("Sudokill")}[indexOf(mode)];
}

QString ModeWording::title(Mode mode)
{
    return ruleOf(mode).isTeamContest() ? tr("Teams") : name(mode);
}

QString ModeWording::summary(Mode mode)
{
    switch (mode) {
    case Mode::Duel:
        return tr("Race one rival on the same puzzle");
    case Mode::TwoVsTwo:
    case Mode::ThreeVsThree:
        return tr("Two or three a side, with pooled points");
    case Mode::Coop:
        return tr("Up to six fill one grid together");
    case Mode::ScoreAttack:
        return tr("Alone: many points in little time");
    case Mode::Turns:
        return tr("Take turns on one grid, and think fast");
    case Mode::Sudokill:
        return tr("Leave your rival with no move");
    }
    return {};
}

QString ModeWording::rules(Mode mode)
{
    switch (mode) {
    case Mode::Duel:
        return tr("The first to fill the grid wins. Points buy abilities.");
    case Mode::TwoVsTwo:
    case Mode::ThreeVsThree:
        return tr(
            "Everyone has a grid, and a team shares its points. Once yours is full, help a teammate. The "
            "first team to fill every grid wins.");
    case Mode::Coop:
        return tr(
            "You share one grid and its jottings. There is no time limit, but a wrong digit freezes you.");
    case Mode::ScoreAttack:
        return tr(
            "A digit earns 1 point if the grid can still be completed, and costs 1 if not. A hint costs 2. "
            "The less time you take, the more your points are worth.");
    case Mode::Turns:
        return tr("A digit earns 1 point if the grid can still be completed. Any other digit, a pass or "
                  "running out of time costs 1. "
                  "The less time you take, the more your points are worth; below 1 they are worth nothing.");
    case Mode::Sudokill:
        return tr("Place a digit in the row or column of the last one. Any digit that does not clash will "
                  "do. You lose if "
                  "yours clashes, if you have no move, or if your time runs out.");
    }
    return {};
}

QString ModeWording::name(Gesture gesture)
{
    return std::array{tr("Rock"), tr("Spock"), tr("Paper"), tr("Lizard"), tr("Scissors")}[indexOf(gesture)];
}

QString ModeWording::name(FillLevel level)
{
    return tr("%1 % given").arg(percentOf(level));
}

QString ModeWording::score(double value)
{
    // Western digits, as on the boards.
    return QString::number(value, 'f', 2).replace(u'.', QLocale().decimalPoint() == "," ? u',' : u'.');
}

QString ModeWording::seats(Mode mode, int players, int capacity, bool locked, bool watchable)
{
    const QString open = locked ? tr("Needs a password") : tr("Open to join");
    const QString full = watchable ? tr("Full: watch") : tr("Full");
    const QString state = players >= capacity ? full : open;
    if (mode == Mode::Duel)
        return state;
    const QString count = QString("%1/%2").arg(players).arg(capacity);
    return tr("%1 · %2").arg(name(mode), players < capacity && !locked ? count : state);
}

} // namespace sudoduel
