#include "net/wire/codec.h"

#include "net/wire/limits.h"
#include "net/wire/match_layouts.h"

namespace sudoduel::wire {
namespace {

/// Far beyond any real time, and far from overflowing a sum.
constexpr Millis longestTime = 24h * 365;

template <typename Value>
bool assign(Value &value, const std::optional<Value> &found)
{
    value = found.value_or(value);
    return found.has_value();
}

} // namespace

QCborValue writeScalar(const QString &text)
{
    return text;
}

bool readScalar(const QCborValue &cbor, QString &text)
{
    text = cbor.toString();
    return cbor.isString();
}

QCborValue writeScalar(const std::string &text)
{
    return QString::fromStdString(text);
}

bool readScalar(const QCborValue &cbor, std::string &text)
{
    text = cbor.toString().toStdString();
    return cbor.isString();
}

QCborValue writeScalar(Millis time)
{
    return static_cast<qint64>(time.count());
}

bool readScalar(const QCborValue &cbor, Millis &time)
{
    time = Millis(integerIn(cbor).value_or(-1));
    return time >= 0ms && time <= longestTime;
}

QCborValue writeScalar(Cell cell)
{
    return cell.index();
}

bool readScalar(const QCborValue &cbor, Cell &cell)
{
    const qint64 index = integerIn(cbor).value_or(-1);
    if (index < 0 || index >= Cell::count)
        return false;
    cell = Cell::fromIndex(static_cast<int>(index));
    return true;
}

QCborValue writeScalar(Digit digit)
{
    return digit.value();
}

bool readScalar(const QCborValue &cbor, Digit &digit)
{
    return assign(digit, Digit::checked(integerIn(cbor).value_or(0)));
}

QCborValue writeScalar(const Grid &grid)
{
    return writeScalar(grid.toLine());
}

bool readScalar(const QCborValue &cbor, Grid &grid)
{
    return assign(grid, Grid::fromLine(cbor.toString().toStdString()));
}

QCborValue writeScalar(Loadout loadout)
{
    std::vector<Ability> abilities;
    for (const Tier tier : allTiers) {
        if (const std::optional<Ability> ability = loadout.in(tier))
            abilities.push_back(*ability);
    }
    return write(abilities);
}

bool readScalar(const QCborValue &cbor, Loadout &loadout)
{
    std::vector<Ability> abilities;
    if (!read(cbor, abilities))
        return false;
    loadout = {};
    for (const Ability ability : abilities) {
        if (loadout.in(ruleOf(ability).tier))
            return false;
        loadout.choose(ability);
    }
    return true;
}

bool isWithinLimitOf(const QCborValue &ours, const QCborValue &sent)
{
    if (!sent.isArray())
        return false;
    const qsizetype known = ours.toCbor().size();
    return sent.toCbor().size() - known
           <= std::min<qsizetype>(known + limits::unknownBytes, limits::mostUnknownBytes);
}

QCborValue asSent(const Replay &replay, const QCborValue &sent)
{
    const QCborArray sentCommands = sent[1].toArray();
    QCborArray commands;
    for (const Command &command : replay.commands)
        commands.append(asSent(command, sentCommands.at(commands.size())));
    return QCborArray{asSent(replay.setup, sent[0]), commands};
}

QCborValue parse(const QByteArray &bytes)
{
    QCborParserError error;
    const QCborValue value = QCborValue::fromCbor(bytes, &error);
    return error.error == QCborError::NoError && error.offset == bytes.size() ? value : QCborValue();
}

} // namespace sudoduel::wire
