#include "app/desktop/match/modes/mode_wording.h"

#include "app/desktop/kit/look/wording.h"
#include "app/desktop/match/modes/mode_face.h"

namespace sudoduel {

QString ModeWording::name(Mode mode)
{
    return faceOf(mode).name();
}

QString ModeWording::title(Mode mode)
{
    return faceOf(mode).title ? faceOf(mode).title() : name(mode);
}

QString ModeWording::summary(Mode mode)
{
    return faceOf(mode).summary();
}

QString ModeWording::rules(Mode mode, const Ruleset &ruleset)
{
    return faceOf(mode).rules(ruleset);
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
    return Wording::decimal(value, 2);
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
