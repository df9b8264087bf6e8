#include "app/desktop/kit/preferences/settings.h"

#include "app/desktop/kit/preferences/setting_formats.h"
#include "app/desktop/kit/preferences/stored_bindings.h"
#include "core/bot/skill.h"
#include "net/wire/limits.h"
#include "net/wire/text.h"

namespace sudoduel {
namespace {

constexpr std::array<std::string_view, 4> checkingIds{"request", "clashes", "delayed", "at-once"};

} // namespace

template <typename Visitor>
void Settings::forEach(Values &values, Visitor visit)
{
    using setting::Choice, setting::Number, setting::Switch;
    visit("player/name", values.name, setting::Text());
    visit("player/loadout", values.loadout, setting::Abilities());
    visit("play/botLevel", values.botLevel, Number{lowestBotLevel, highestBotLevel});
    visit("play/lastAddress", values.lastAddress, setting::Text());
    visit("play/lastLobby", values.lastLobby, setting::Text());
    visit("party/tournament", values.party.tournament, setting::Text());
    visit("party/ownPort", values.party.ownPort, Number{0, std::numeric_limits<std::uint16_t>::max()});
    visit("party/bigScreen", values.party.isBigScreen, Switch());
    visit("practice/kind", values.choice.kind, Choice<PuzzleKind>{puzzleKindIds});
    visit("practice/size", values.choice.side, Number{1, Spot::largestSide});
    visit("practice/grade", values.choice.grade, setting::GradeName());
    visit("practice/checking", values.checking, Choice<Checking>{checkingIds});
    visit("practice/uniquenessHints", values.uniquenessHints, Switch());
    visit("practice/autoClean", values.autoClean, Switch());
    visit("practice/startWithMarks", values.startWithMarks, Switch());
    visit("practice/digitFirst", values.digitFirst, Switch());
    visit("practice/lightPairs", values.lightPairs, Switch());
    visit("look/theme", values.look.theme, Choice<ThemeId>{themeIds});
    visit("look/textSize", values.look.textSize, Number{smallestTextSize, largestTextSize});
    visit("look/plainFont", values.look.plainFont, Switch());
    visit("look/safeSides", values.look.safeSides, Switch());
    visit("look/reducedMotion", values.look.reducedMotion, Switch());
    visit("look/fullScreen", values.fullScreen, Switch());
    visit("look/language", values.language, Choice<Language>{languageIds});
    visit("sound/effects", values.volumes.effects, Number{0, 100});
    visit("sound/music", values.volumes.music, Number{0, 100});
    visit("sound/muted", values.volumes.muted, Switch());
}

template <typename Value>
bool Settings::change(Value Values::*field, const Value &value)
{
    QVariantMap before;
    forEach(m_values,
            [&](const QString &key, const auto &each, auto format) { before[key] = format.format(each); });
    m_values.*field = value;
    QVariantMap changes;
    forEach(m_values, [&](const QString &key, const auto &each, auto format) {
        if (before[key] != format.format(each))
            changes[key] = format.format(each);
    });
    save(changes);
    return !changes.isEmpty();
}

Settings::Settings(const DataFolder &folder)
    : m_file(folder)
    , m_bindings(readBindings(m_file))
{
    forEach(m_values, [this](const QString &key, auto &value, auto format) {
        constexpr bool isText = std::is_same_v<decltype(format), setting::Text>;
        const std::optional<QString> text = isText ? m_file.readText(key) : m_file.read(key);
        if (const auto parsed = text ? format.parse(*text) : std::nullopt)
            value = *parsed;
        else if (text)
            m_file.reject(key);
    });
}

QString Settings::name() const
{
    return tidyLine(m_values.name, limits::nameLength);
}

void Settings::setName(const QString &name)
{
    change(&Values::name, name);
}

void Settings::setLoadout(Loadout loadout)
{
    change(&Values::loadout, loadout);
}

void Settings::setBotLevel(int level)
{
    change(&Values::botLevel, level);
}

void Settings::setLastAddress(const QString &address)
{
    change(&Values::lastAddress, address);
}

void Settings::setLastLobby(const QString &address)
{
    change(&Values::lastLobby, address);
}

void Settings::setPartyPlace(const PartyPlace &place)
{
    change(&Values::party, place);
}

void Settings::setPracticeChoice(const PuzzleChoice &choice)
{
    change(&Values::choice, choice);
}

void Settings::setChecking(Checking checking)
{
    change(&Values::checking, checking);
}

void Settings::setUniquenessHints(bool on)
{
    change(&Values::uniquenessHints, on);
}

void Settings::setAutoClean(bool on)
{
    change(&Values::autoClean, on);
}

void Settings::setStartWithMarks(bool on)
{
    change(&Values::startWithMarks, on);
}

void Settings::setDigitFirst(bool on)
{
    change(&Values::digitFirst, on);
}

void Settings::setLightPairs(bool on)
{
    change(&Values::lightPairs, on);
}

void Settings::setBindings(const Bindings &bindings)
{
    save(changesBetween(std::exchange(m_bindings, bindings), bindings));
}

void Settings::setLook(const Look &look)
{
    if (change(&Values::look, look))
        emit appearanceChanged();
}

void Settings::setLanguage(Language language)
{
    if (change(&Values::language, language))
        emit appearanceChanged();
}

void Settings::setFullScreen(bool on)
{
    if (change(&Values::fullScreen, on))
        emit fullScreenChanged(on);
}

void Settings::setVolumes(Volumes volumes)
{
    if (change(&Values::volumes, volumes))
        emit volumesChanged(volumes);
}

void Settings::save(const QVariantMap &changes)
{
    if (changes.isEmpty())
        return;
    if (const auto written = m_file.write(changes); !written)
        emit saveFailed(written.error());
}

} // namespace sudoduel
