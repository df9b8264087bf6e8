#pragma once

#include "app/files/json_fields.h"
#include "core/match/ability.h"
#include "core/sudoku/technique.h"

#include <QVariant>

// How each kind of setting is written. parse() gives nothing for text that makes no sense.

namespace sudoduel::setting {

struct Text
{
    static std::optional<QString> parse(const QString &text) { return text; }
    static QVariant format(const QString &text) { return text; }
};

struct Switch
{
    static std::optional<bool> parse(const QString &text)
    {
        const qsizetype found =
            QStringList{"false", "true", "0", "1", "no", "yes", "off", "on"}.indexOf(text.toLower());
        return found < 0 ? std::nullopt : std::optional(found % 2 == 1);
    }
    static QVariant format(bool on) { return on; }
};

struct Number
{
    int lowest = 0;
    int highest = 0;

    std::optional<int> parse(const QString &text) const
    {
        bool isNumber = false;
        const int number = text.toInt(&isNumber);
        return isNumber && number >= lowest && number <= highest ? std::optional(number) : std::nullopt;
    }
    static QVariant format(int number) { return number; }
};

template <typename Enum>
struct Choice
{
    std::span<const std::string_view> ids;

    std::optional<Enum> parse(const QString &text) const
    {
        return enumFromId<Enum>(ids, text.toLower().toStdString());
    }
    QVariant format(Enum value) const { return toQString(ids[indexOf(value)]); }
};

struct GradeName
{
    static std::optional<Grade> parse(const QString &text)
    {
        return gradeFromId(text.toLower().toStdString());
    }
    static QVariant format(Grade grade) { return toQString(idOf(grade)); }
};

/// A tier that is not named keeps its default.
struct Abilities
{
    static std::optional<Loadout> parse(const QString &text)
    {
        Loadout loadout = defaultLoadout;
        for (const QString &id : text.toLower().split(u',')) {
            const std::optional<Ability> ability = abilityFromId(id.trimmed().toStdString());
            if (!ability)
                return std::nullopt;
            loadout.choose(*ability);
        }
        return loadout;
    }

    static QVariant format(Loadout loadout)
    {
        QStringList ids;
        for (const AbilityRule &rule : abilityRules) {
            if (loadout.contains(rule.ability))
                ids.append(toQString(rule.id));
        }
        return ids;
    }
};

} // namespace sudoduel::setting
