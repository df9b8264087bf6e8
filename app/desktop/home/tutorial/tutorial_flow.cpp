#include "app/desktop/home/tutorial/tutorial_flow.h"

#include "app/desktop/home/tutorial/prompt_card.h"
#include "app/desktop/home/tutorial/prompt_marks.h"
#include "app/desktop/home/tutorial/tutorial_end.h"
#include "app/desktop/kit/context.h"
#include "app/desktop/kit/screens/overlay.h"
#include "app/desktop/match/board/duel_board.h"
#include "app/desktop/match/feedback/match_announcer.h"
#include "app/desktop/match/feedback/match_sounds.h"
#include "app/desktop/match/match_screen.h"
#include "app/desktop/match/panels/player_panel.h"

namespace sudoduel {
namespace {

/// Long enough to see the finish, and for keys meant for the board to miss what follows.
constexpr Millis pauseBeforeEnd = 1500ms;

template <typename Listener>
void listenTo(const TutorialDuel &duel, const Listener *listener)
{
    QObject::connect(&duel, &TutorialDuel::viewChanged, listener, &Listener::setView);
    QObject::connect(&duel, &TutorialDuel::happened, listener, &Listener::hear);
    QObject::connect(&duel, &TutorialDuel::finished, listener, &Listener::announceOutcome);
}

} // namespace

TutorialFlow::TutorialFlow(Context &context, Navigator &navigator)
    : m_context(context)
    , m_navigator(navigator)
    , m_duel(context.clock, context.name, tr("Coach"),
             context.settings.loadout().in(Tier::Basic).value_or(Ability::Peek))
{}

void TutorialFlow::start()
{
    auto *screen = new MatchScreen(m_context, m_duel.setup(), {TutorialDuel::playerSeat});
    connect(screen, &MatchScreen::acted, this, [this](const Action &action) {
        isA<action::Resign>(action) ? emit ended() : m_duel.act(action);
    });
    // Esc asks about the tutorial, rather than about a match that could be lost.
    disconnect(&screen->player(), &PlayerController::menuRequested, screen, nullptr);
    connect(&screen->player(), &PlayerController::menuRequested, this,
            [this, screen] { askToSkip(*screen); });
    connect(&m_duel, &TutorialDuel::viewChanged, screen, &MatchScreen::setView);
    connect(&m_duel, &TutorialDuel::happened, screen, &MatchScreen::animate);
    connect(&m_duel, &TutorialDuel::finished, screen, [this, screen] { finish(*screen); });
    listenTo(m_duel, new MatchAnnouncer(*screen));
    listenTo(m_duel, new MatchSounds(m_context.speaker, screen));
    // On an empty cell, so that no like digits light up and draw the eye from the first mark.
    screen->player().selectCell(Cell(4, 4));
    m_duel.refresh();
    m_navigator.present(screen);
    addPrompts(*screen);
}

void TutorialFlow::addPrompts(MatchScreen &screen)
{
    QList<PlayerPanel *> panels = screen.findChildren<PlayerPanel *>();
    std::ranges::sort(panels, {}, &PlayerPanel::seat);
    auto *marks = new PromptMarks(screen, *panels.front());
    DuelBoard &coachesBoard = panels.back()->board();
    auto *card = new PromptCard(screen, coachesBoard, m_context.keys.shortLabelOf(Control::Back));
    marks->show();
    card->show();
    const auto refresh = [this, &screen, &coachesBoard, marks, card] {
        const SeatView view = m_duel.view();
        if (view.own().cellsThatAre(CellKind::Empty).empty()) {
            marks->hide();
            return card->hide();
        }
        const Prompt prompt = Prompt::of(m_duel.lesson(), view, screen.player().state(), m_context.keys);
        marks->setPrompt(prompt);
        card->setPrompt(prompt);
        QList<QRect> peeked;
        for (const Cell cell : view.players[view.rival].visibleGrid().filledCells())
            peeked.append(coachesBoard.boardGeometry().rectOf(cell).toRect());
        card->keepClearOf(peeked);
    };
    refresh();
    connect(&m_duel, &TutorialDuel::viewChanged, card, refresh);
    connect(&screen.player(), &PlayerController::stateChanged, this, refresh);
    connect(card, &PromptCard::skipRequested, this, &TutorialFlow::ended);
}

void TutorialFlow::askToSkip(MatchScreen &screen) const
{
    const auto *question =
        new Overlay(screen, {tr("Skip the tutorial?"), tr("You can play it later, from How to play."),
                             tr("Keep playing"), tr("Skip")});
    connect(question, &Overlay::accepted, this, &TutorialFlow::ended);
}

void TutorialFlow::finish(MatchScreen &screen)
{
    screen.announceOutcome();
    const std::optional<Pace> pace = m_duel.pace();
    if (!pace)
        return emit ended();
    // It is always the same puzzle, and real races tell more.
    if (m_context.progress.paces().empty())
        emit paceShown(*pace);
    m_endTimer = m_context.clock.makeTimer([this, under = QPointer(&screen)] {
        if (!under)
            return;
        for (DuelBoard *board : under->findChildren<DuelBoard *>())
            board->setBanner({});
        const auto *end = new TutorialEnd(*under, m_context.progress.pace());
        connect(end, &TutorialEnd::ladderRequested, this, &TutorialFlow::ladderRequested);
        connect(end, &Screen::backRequested, this, &TutorialFlow::ended);
    });
    m_endTimer->startAt(m_context.clock.now() + pauseBeforeEnd);
}

} // namespace sudoduel
