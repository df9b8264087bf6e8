#include "app/desktop/kit/look/wording.h"

#include "app/desktop/kit/look/ability_face.h"
#include "core/bot/skill.h"

#include <QLocale>

namespace sudoduel {

QString Wording::name(Ability ability)
{
    return faceOf(ability).name();
}

QString Wording::explanation(const AbilityTerms &terms)
{
    return faceOf(terms.ability).explanation(terms);
}

QString Wording::name(Tier tier)
{
    return std::array{tr("Basic"), tr("Advanced"), tr("Elite")}[indexOf(tier)];
}

QString Wording::name(Grade grade)
{
    return std::array{tr("Beginner"), tr("Easy"), tr("Medium"), tr("Hard"), tr("Expert")}[indexOf(grade)];
}

QString Wording::name(PuzzleKind kind)
{
    return std::array{tr("Sudoku"), tr("Binairo"), tr("Aquarium")}[indexOf(kind)];
}

QString Wording::size(int side)
{
    return QString("%1×%1").arg(side);
}

QString Wording::botLevel(int level)
{
    return std::array{tr("Beginner"), tr("Casual"), tr("Keen"), tr("Sharp"), tr("Expert")}.at(level - 1);
}

QStringList Wording::botLevels()
{
    QStringList levels;
    for (int level = lowestBotLevel; level <= highestBotLevel; ++level)
        levels.append(tr("%1 · %2").arg(level).arg(botLevel(level)));
    return levels;
}

QString Wording::reason(Refusal refusal)
{
    switch (refusal) {
    case Refusal::NotStarted:
        return tr("Wait for the countdown");
    case Refusal::MatchOver:
        return tr("The match is over");
    case Refusal::CellFilled:
        return tr("That cell is already filled");
    case Refusal::Frozen:
        return tr("Frozen: you cannot place yet");
    case Refusal::DigitLocked:
        return tr("That digit is locked");
    case Refusal::NotBrought:
        return tr("You did not bring that ability");
    case Refusal::CoolingDown:
        return tr("That ability is cooling down");
    case Refusal::TooFewPoints:
        return tr("Not enough points yet");
    case Refusal::AlreadyShielded:
        return tr("Your shield is already up");
    case Refusal::NoDigitChosen:
        return tr("Lock needs a digit");
    case Refusal::NotYourGrid:
        return tr("Finish your own grid first");
    case Refusal::NotInThisMode:
        return tr("Not in this mode");
    case Refusal::ThrowFirst:
        return tr("First throw to see who starts");
    case Refusal::AlreadyThrown:
        return tr("You have already thrown");
    case Refusal::NotYourTurn:
        return tr("It is not your turn");
    case Refusal::NothingToAgreeTo:
        return tr("Your rival must agree to that");
    case Refusal::OutOfReach:
        return tr("Stay in the last move's row or column");
    case Refusal::WrongTarget:
        return tr("That cannot be aimed there");
    case Refusal::TargetRecovering:
        return tr("They were hit only a moment ago");
    }
    return {};
}

QString Wording::seatLetter(SeatIndex seat)
{
    return QChar(u'A' + seat);
}

QString Wording::rating(int value, bool provisional)
{
    return provisional ? tr("%1?").arg(value) : QString::number(value);
}

QString Wording::decimal(double value, int places)
{
    return QString::number(value, 'f', places).replace(u'.', QLocale().decimalPoint() == "," ? u',' : u'.');
}

QString Wording::clock(Millis time)
{
    const std::chrono::hh_mm_ss parts(time);
    const auto twoDigits = [](qint64 number) { return QString::number(number).rightJustified(2, u'0'); };
    const QString front = parts.hours() > 0h ? QString::number(parts.hours().count()) + u':'
                                                   + twoDigits(parts.minutes().count())
                                             : QString::number(parts.minutes().count());
    return front + u':' + twoDigits(parts.seconds().count());
}

QString Wording::secondsLeft(Millis time)
{
    return tr("%1 s").arg(std::chrono::ceil<std::chrono::seconds>(time).count()).replace(u' ', QChar::Nbsp);
}

} // namespace sudoduel
