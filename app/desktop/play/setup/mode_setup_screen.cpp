#include "app/desktop/play/setup/mode_setup_screen.h"

#include "app/desktop/kit/look/wording.h"
#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/stepper.h"
#include "app/desktop/kit/widgets/text.h"
#include "app/desktop/match/modes/mode_face.h"
#include "app/desktop/match/modes/mode_picture.h"
#include "app/desktop/match/modes/mode_wording.h"
#include "app/desktop/play/setup/room_terms.h"
#include "core/bot/skill.h"

namespace sudoduel {
namespace {

/// In a race with bots.
constexpr int usualField = 6;

QStringList fieldSizes()
{
    QStringList sizes;
    for (int size = ruleOf(Mode::Race).fewestSeats; size <= ruleOf(Mode::Race).mostSeats; ++size)
        sizes.append(QString::number(size));
    return sizes;
}

} // namespace

ModeSetupScreen::ModeSetupScreen(Mode mode, int botLevel, Records records)
    : m_records(std::move(records))
    , m_terms(new RoomTerms(RoomTerms::Venue::ThisComputer, RoomTerms::Columns::One))
    , m_level(new Stepper(tr("Bot level"), Wording::botLevels(), botLevel - lowestBotLevel))
    , m_players(new Stepper(tr("Players"), fieldSizes(), usualField - ruleOf(Mode::Race).fewestSeats))
    , m_rules(Text::paragraph()->centred())
    , m_record((new Text({}, 1.1, theme().cursor))->centred())
{
    const ModeRule &rule = ruleOf(mode);
    const bool isAlone = rule.mostSeats == 1;
    const QString withBots = rule.fewestSeats > 2 ? tr("Play with bots") : tr("Play with a bot");
    Button *local = (new Button(isAlone ? tr("Start") : withBots))->accented(theme().sides[1]);
    auto *hotSeat = new Button(tr("Two at this computer"));
    Button *network = (new Button(tr("Play with people here")))->accented(theme().sides[0]);
    local->onClick(this, [this] { start(false); });
    hotSeat->onClick(this, [this] { start(true); });
    network->onClick(this, [this] { emit networkRequested(m_terms->settings()); });
    connect(m_terms, &RoomTerms::changed, this, &ModeSetupScreen::showRecord);
    connect(m_terms, &RoomTerms::changed, this, &ModeSetupScreen::showRules);
    QWidget *warning = fitted(Text::paragraph(m_records.warning(), theme().error)->centred());

    setContent(
        column(
            {titleRow(ModeWording::title(mode)),
             gap(0.6),
             {halves(
                  column({{fitted(modePicture(mode, {})), 4}, gap(0.6), {fitted(m_rules), 3}, {warning, 2}}),
                  column({gap(0.6),
                          local,
                          hotSeat,
                          network,
                          gap(0.6),
                          m_level,
                          m_players,
                          m_terms,
                          m_record,
                          {m_terms->errorText(), 9},
                          Stretch{}})),
              1}}),
        53, local);
    m_level->setVisible(!isAlone);
    m_players->setVisible(rule.hasPlaces);
    warning->setVisible(rule.hasScores && !m_records.warning().isEmpty());
    hotSeat->setVisible(rule.hasTurns());
    network->setVisible(!isAlone);
    m_terms->setSettings(usualTerms(mode));
    m_terms->setModes(sizesOf(mode));
    showRules();
    showRecord();
}

void ModeSetupScreen::start(bool withCompanion)
{
    LocalGame game{m_terms->settings(), m_level->current() + lowestBotLevel};
    if (const ModeRule &rule = ruleOf(game.settings.mode); rule.hasPlaces)
        game.settings.fewestPlayers = rule.fewestSeats + m_players->current();
    if (withCompanion)
        game.companion = Profile{tr("Guest")};
    emit localGameRequested(game);
}

void ModeSetupScreen::showRules()
{
    const RoomSettings &settings = m_terms->settings();
    m_rules->setText(ModeWording::rules(
        settings.mode, rulesetOf(settings.wantsStandard() ? settings.ruleset : RulesetId::Classic)));
}

void ModeSetupScreen::showRecord()
{
    const RoomSettings &settings = m_terms->settings();
    const std::optional<double> best =
        m_records.bestIn({settings.mode, settings.puzzle ? fillLevelOf(*settings.puzzle) : settings.fill});
    m_record->setText(best ? tr("Your record: %1").arg(ModeWording::score(*best)) : QString());
}

} // namespace sudoduel
