#include "app/desktop/match/match_screen.h"

#include "app/desktop/kit/access/announcement.h"
#include "app/desktop/kit/context.h"
#include "app/desktop/kit/look/wording.h"
#include "app/desktop/kit/screens/overlay.h"
#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/match/board/duel_board.h"
#include "app/desktop/match/controllers/player_controls.h"
#include "app/desktop/match/feedback/match_speech.h"
#include "app/desktop/match/match_menu.h"
#include "app/desktop/match/modes/outcome_wording.h"
#include "app/desktop/match/modes/place_wording.h"
#include "app/desktop/match/panels/chat_box.h"
#include "app/desktop/match/panels/field_pane.h"
#include "app/desktop/match/panels/match_clock.h"
#include "app/desktop/match/panels/match_feed.h"
#include "app/desktop/match/panels/place_list.h"
#include "app/desktop/match/panels/player_panel.h"
#include "app/desktop/match/panels/race_meter.h"
#include "app/desktop/match/panels/table_pane.h"
#include "app/desktop/match/panels/teams_pane.h"
#include "app/desktop/match/phrases/speech_bubble.h"
#include "net/client/handover_wording.h"

#include <QKeyEvent>

namespace sudoduel {
namespace {

/// How long a player who has finished a race sees their own full grid, before they watch the others.
constexpr Millis lapOfHonour = 3s;

} // namespace

MatchScreen::MatchScreen(Context &context, const Setup &setup, const Options &options)
    : SplitScreen(context.clock, setup, options.self)
    , m_context(context)
    , m_options(options)
    , m_time(new MatchClock)
    , m_terms(Text::paragraph({}, theme().dimChalk)->centred())
    , m_feed(new MatchFeed)
    , m_health(Text::paragraph({}, theme().dimChalk)->centred())
{
    const KeyMap &keys = context.keys;
    QLayout *menu = menuRow();
    m_terms->hide();
    m_health->setAlignment(Qt::AlignCenter);
    if (options.hasCompanion && rivalPanel()) {
        m_controls = {new PlayerControls(keys, Hands::First), new PlayerControls(keys, Hands::Second)};
        const auto label = [this](SeatIndex seat) {
            const SeatSetup &player = shownSetup().seats[seat];
            return (new Text(QString::fromStdString(player.name), 1, theme().sides[player.team]))->centred();
        };
        setMiddle(column({m_time,
                          m_terms,
                          label(0),
                          {m_controls[0], 1},
                          label(1),
                          {m_controls[1], 1},
                          menu,
                          m_feed,
                          m_health}));
        raceMeter()->hide();
        m_feed->hide();
        m_health->hide();
    } else {
        m_controls = {new PlayerControls(keys, Hands::Only)};
        setMiddle(column(
            {m_time, raceMeter(), m_terms, {m_feed, 8}, {m_controls[0], 40}, {fitted(m_health), 6}, menu}));
        raceMeter()->setOwnTeam(shownSetup().seats[options.self].team);
    }
    otherPane().followOwnTurns();
    wirePanes(keys);
    if (options.chat)
        addChat(keys, setup.mode);
    if (options.hasPhrases)
        addPhrases();

    // Screen readers follow the focus; the keys come back here, since the board takes none.
    featuredPanel().board().setFocusPolicy(Qt::StrongFocus);
    setFocusProxy(&featuredPanel().board());
    connect(&player(), &PlayerController::acted, this, [this](const Action &action) {
        if (!isOutOfRace())
            emit acted(action);
    });
    connect(&player(), &PlayerController::solveRequested, this, &MatchScreen::confirmSolving);
    for (PlayerControls *controls : m_controls)
        connect(&controls->player(), &PlayerController::menuRequested, this, &MatchScreen::showMenu);
}

void MatchScreen::wirePanes(const KeyMap &keys)
{
    featuredPanel().attach(player(), keys, m_controls.size() > 1 ? Hands::First : Hands::Only);
    if (m_controls.size() > 1) {
        rivalPanel()->attach(m_controls[1]->player(), keys, Hands::Second);
        connect(&m_controls[1]->player(), &PlayerController::acted, this, &MatchScreen::companionActed);
    }
    if (TeamsPane *teams = teamsPane()) {
        teams->setInput({});
        connect(teams, &TeamsPane::picked, &player(), &PlayerController::pick);
        connect(&player(), &PlayerController::stateChanged, teams, &TeamsPane::setInput);
    }
    if (FieldPane *field = fieldPane()) {
        field->setTarget({});
        connect(&field->list(), &PlaceList::picked, &player(), &PlayerController::pick);
        connect(&player(), &PlayerController::stateChanged, this,
                [this, known = std::optional<SeatIndex>()](const InputState &input) mutable {
                    if (std::exchange(known, input.target) == input.target)
                        return;
                    showRace(player().view());
                    if (input.target)
                        announce(*this, QString::fromStdString(shownView().players[*input.target].name));
                });
    }
    if (TablePane *table = tablePane())
        table->attach(player(), keys, m_options.hasCompanion);
}

void MatchScreen::addChat(const KeyMap &keys, Mode mode)
{
    const auto prompt = [&keys, mode] {
        const QString key = keys.labelsOf(Control::Chat).value(0, keys.shortLabelOf(Control::Chat));
        if (ruleOf(mode).hasPlaces)
            return tr("%1 to chat · %2 to pick a player").arg(key, keys.shortLabelOf(Control::NextTarget));
        return ruleOf(mode).isContest() ? tr("%1 to tell your team · %2 to pick a target")
                                              .arg(key, keys.shortLabelOf(Control::NextTarget))
                                        : tr("%1 to say something").arg(key);
    };
    m_chat = new ChatBox(*m_options.chat, prompt());
    connect(&keys, &KeyMap::labelsChanged, m_chat, [this, prompt] { m_chat->setPrompt(prompt()); });
    if (fieldPane())
        fieldPane()->setChat(m_chat);
    else
        teamsPane() ? teamsPane()->setChat(m_chat) : tablePane()->setChat(m_chat);
    connect(&player(), &PlayerController::chatRequested, m_chat, qOverload<>(&QWidget::setFocus));
    connect(m_chat, &ChatBox::said, this, [this](const QString &text) {
        setFocus();
        emit said(text);
    });
}

QLayout *MatchScreen::menuRow()
{
    Button *menu = (new Button(tr("Menu")))->onClick(this, &MatchScreen::showMenu);
    menu->setFocusPolicy(Qt::NoFocus);
    if (!m_options.hasPhrases)
        return row({menu});
    //: On a small button, which opens the set phrases.
    Button *say = (new Button(tr("Say")))->onClick(this, &MatchScreen::phrasesRequested);
    say->setFocusPolicy(Qt::NoFocus);
    return row({{say, 1}, {menu, 1}});
}

void MatchScreen::addPhrases()
{
    m_bubbles = {new SpeechBubble(m_context.clock, featuredPanel(), theme().sides[0]),
                 new SpeechBubble(m_context.clock, otherPane(), theme().sides[1])};
    connect(&player(), &PlayerController::chatRequested, this, [this] {
        // In the countdown, it is more likely one press too many of the key that started the match.
        if (shownView().now >= 0ms)
            emit phrasesRequested();
    });
}

void MatchScreen::showPhrase(bool isOwn, const QString &text, const QString &spoken)
{
    if (SpeechBubble *bubble = m_bubbles[isOwn ? 0 : 1])
        bubble->say(text, spoken);
}

PlayerController &MatchScreen::player() const
{
    return m_controls.front()->player();
}

void MatchScreen::setTerms(const QString &terms)
{
    m_terms->setText(terms);
    m_terms->setVisible(!terms.isEmpty());
}

void MatchScreen::setView(const SeatView &view)
{
    m_controls[0]->setView(view);
    if (m_controls.size() > 1) {
        SeatView theirs = view;
        std::swap(theirs.self, theirs.rival);
        m_controls[1]->setView(theirs);
    }
    fieldPane() ? showRace(view) : showView(view);
    m_time->setView(view);
    if (view.outcome)
        return;
    if (view.now < 0ms)
        return showBanner(QString::number(std::chrono::ceil<std::chrono::seconds>(-view.now).count()));
    showBanner(view.own().finishedAt && featuredPanel().seat() == view.self ? PlaceWording::ownPlace(view)
                                                                            : QString());
}

void MatchScreen::showRace(const SeatView &view)
{
    const PlayerView &own = view.own();
    const std::optional<SeatIndex> target = player().state().target;
    fieldPane()->setTarget(target);
    const bool watches = own.hasDroppedOut || (own.finishedAt && view.now >= *own.finishedAt + lapOfHonour);
    m_controls[0]->setEnabled(!own.isOutOfRace());
    if (watches && target && !view.outcome) {
        featuredPanel().detach(player());
        feature(*target);
    }
    showView(view);
}

bool MatchScreen::isOutOfRace() const
{
    return !shownView().players.empty() && shownView().own().isOutOfRace();
}

void MatchScreen::animate(const Events &events)
{
    for (const Event &event : events)
        m_feed->add(event, shownView(),
                    m_options.hasCompanion ? std::nullopt : std::optional(shownView().self));
    showEvents(events);
}

void MatchScreen::setHealth(const LinkHealth &health)
{
    const qint64 roundTrip = std::max(health.roundTrip, 1ms).count();
    QString text;
    if (health.host == HostState::BeingReplaced)
        text = HandoverWording::hostLost();
    else if (health.givesUpAt)
        text = (health.host == HostState::Missing ? tr("Host lost. Play on: a new one takes over in %1.")
                                                  : tr("Connection unstable. Waiting %1 more."))
                   .arg(Wording::secondsLeft(*health.givesUpAt - m_context.clock.now()));
    else if (health.route != Route::Local)
        text = (health.route == Route::Direct ? tr("Direct · %1 ms") : tr("Relayed · %1 ms")).arg(roundTrip);
    m_health->setText(text);
    m_health->setColour(health.givesUpAt || health.host != HostState::Present ? theme().cursor
                                                                              : theme().dimChalk);
}

void MatchScreen::announceOutcome()
{
    // The solution is what was asked for, so nothing may cover it.
    if (!shownView().turn.solveUsed)
        showBanner(OutcomeWording::banner(shownView(), !m_options.hasCompanion));
}

void MatchScreen::showBanner(const QString &text)
{
    featuredPanel().board().setBanner(text);
    if (m_controls.size() > 1)
        rivalPanel()->board().setBanner(text);
}

void MatchScreen::showMenu()
{
    const bool isContest = shownView().rule().isHeadToHead();
    MatchMenu::Options menu{.giveUp = tr("Resign"), .hasTwoPlayers = m_controls.size() > 1};
    const bool isRacing = fieldPane() && !isOutOfRace();
    const bool leaves = isOutOfRace() || (m_options.mayLeave && !isRacing);
    if (isRacing) {
        menu.consequence = tr("You take the last free place, and watch the others.");
        menu.giveUp = tr("Drop out");
    } else if (leaves && !m_options.mayLeave) {
        menu.consequence = tr("You are the host, so it ends the match for everyone.");
        menu.giveUp = tr("Leave");
    } else if (leaves) {
        menu.consequence = isContest ? tr("A bot takes your seat, and it counts as your loss.")
                                     : tr("The others play on without you.");
        menu.giveUp = tr("Leave");
    } else if (shownView().rule().hasTeammates()) {
        menu.consequence = tr("You are the host, so it ends the match for everyone.");
    } else if (m_options.hasCompanion) {
        menu.consequence = tr("%1 would lose.").arg(QString::fromStdString(shownView().own().name));
    }
    for (const Tier tier : allTiers) {
        // Two players may have brought different ones.
        if (const std::optional<Ability> ability = shownView().own().loadout.in(tier);
            ability && shownView().rule().hasAbilities)
            menu.abilities[indexOf(tier)] =
                menu.hasTwoPlayers ? Wording::name(tier) : Wording::name(*ability);
    }
    menu.hasPhrases = m_options.hasPhrases;
    menu.standing = MatchSpeech::ofStanding(shownView());
    const auto *card = new MatchMenu(*this, m_context, menu);
    connect(card, &MatchMenu::phrasesRequested, this, &MatchScreen::phrasesRequested);
    connect(card, &MatchMenu::gaveUp, this,
            [this, leaves] { leaves ? emit leaveRequested() : emit acted(action::Resign{}); });
}

void MatchScreen::confirmSolving()
{
    const auto *question =
        new Overlay(*this, {tr("Solve the rest?"), tr("It ends the game, and sets no record."),
                            tr("Keep playing"), tr("Solve")});
    connect(question, &Overlay::accepted, this, [this] { emit acted(action::Solve{}); });
}

void MatchScreen::keyPressEvent(QKeyEvent *event)
{
    // What the chat's field has no use for leads back to the board.
    if (m_chat && m_chat->isAncestorOf(focusWidget())) {
        if (std::ranges::count(std::array{Qt::Key_Escape, Qt::Key_Tab}, event->key()) > 0)
            setFocus();
        return;
    }
    bool isTaken = false;
    for (PlayerControls *controls : m_controls) {
        controls->input().handle(*event);
        isTaken = isTaken || event->isAccepted();
    }
    event->setAccepted(isTaken);
}

bool MatchScreen::handlePad(const PadEvent &event)
{
    for (PlayerControls *controls : m_controls)
        controls->input().handle(event);
    return true;
}

} // namespace sudoduel
