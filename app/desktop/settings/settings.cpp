#include "app/desktop/settings/settings.h"

#include "app/files/json_fields.h"
#include "core/bot/skill.h"
#include "net/wire/limits.h"
#include "net/wire/text.h"

#include <QSettings>

namespace sudoduel {
namespace {

constexpr int settingsVersion = 1;
constexpr std::array<std::string_view, 4> checkingIds{"request", "clashes", "delayed", "at-once"};

} // namespace

Settings::Settings(const DataFolder &folder)
{
    const QSettings file(folder.pathOf("settings.ini"), QSettings::IniFormat);
    for (const QString &key : file.allKeys())
        m_values[key] = file.value(key);
    if (!folder.isBorrowed())
        m_path = file.fileName();
}

QString Settings::name() const
{
    for (const QString &candidate :
         {text("player/name"), qEnvironmentVariable("USER"), qEnvironmentVariable("USERNAME")}) {
        if (const QString name = tidyLine(candidate, limits::nameLength); !name.isEmpty())
            return name;
    }
    return QCoreApplication::translate("Settings", "Player");
}

Loadout Settings::loadout() const
{
    Loadout loadout = defaultLoadout;
    for (const QString &id : m_values.value("player/loadout").toStringList()) {
        if (const std::optional<Ability> ability = abilityFromId(id.toStdString()))
            loadout.choose(*ability);
    }
    return loadout;
}

void Settings::setLoadout(Loadout loadout)
{
    QStringList ids;
    for (const AbilityRule &rule : abilityRules) {
        if (loadout.contains(rule.ability))
            ids.append(toQString(rule.id));
    }
    store("player/loadout", ids);
}

int Settings::botLevel() const
{
    return std::clamp(m_values.value("play/botLevel").toInt(), lowestBotLevel, highestBotLevel);
}

Grade Settings::practiceGrade() const
{
    return gradeFromId(text("practice/grade").toStdString()).value_or(Grade::Easy);
}

void Settings::setPracticeGrade(Grade grade)
{
    store("practice/grade", toQString(idOf(grade)));
}

Checking Settings::checking() const
{
    return enumFromId<Checking>(checkingIds, text("practice/checking").toStdString())
        .value_or(Checking::OnRequest);
}

void Settings::setChecking(Checking checking)
{
    store("practice/checking", toQString(checkingIds[indexOf(checking)]));
}

QString Settings::text(const QString &key) const
{
    // In a file edited by hand, text with a comma reads as a list.
    return m_values.value(key).toStringList().join(", ");
}

void Settings::store(const QString &key, const QVariant &value)
{
    m_values[key] = value;
    if (m_path.isEmpty())
        return;
    QSettings file(m_path, QSettings::IniFormat);
    file.setValue("version", std::max(settingsVersion, file.value("version").toInt()));
    file.setValue(key, value);
}

} // namespace sudoduel
