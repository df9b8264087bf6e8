// Closing the window or a practice game, which asks first if that would harm others or lose something.

#include "app/desktop/kit/context.h"
#include "app/desktop/kit/screens/overlay.h"
#include "app/desktop/party/party_flow.h"
#include "app/desktop/play/connect_flow.h"
#include "app/desktop/practice/practice_flow.h"
#include "app/desktop/shell/main_window.h"

#include <QCloseEvent>

namespace sudoduel {
namespace {

/// How long closing waits for a resignation to be confirmed and saved.
constexpr Millis farewellTime = 3s;

} // namespace

void MainWindow::confirmReplacingPractice(const std::function<void()> &replace)
{
    if (m_waitingPractice && !m_waitingPractice->harmOfLeaving().isEmpty())
        returnToPractice(OnReturn::GoesOn);
    m_practice ? m_practice->confirmLeaving(replace) : replace();
}

QString MainWindow::harmOfClosing()
{
    if (const PartyView party = m_party->view();
        party.isOrganiser() && party.isUnderWay() && m_lobby->isInOwnLobby())
        return tr("The tournament stops for everyone until you open the game again.");
    const RoomFlow *room = m_connecting ? m_connecting->room() : nullptr;
    if (room && room->activity() == Activity::Playing)
        return tr("Your match is still running, and you would leave it.");
    PracticeFlow *practice = m_practice ? m_practice.get() : m_waitingPractice.get();
    return practice ? practice->harmOfLeaving() : QString();
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (m_closeTimer)
        return;
    // Closing again while the question is on show is a yes.
    if (const QString harm = harmOfClosing(); !harm.isEmpty() && !m_closingQuestion) {
        event->ignore();
        m_closingQuestion = new Overlay(*m_screen, {tr("Quit SudoDuel?"), harm, tr("Stay"), tr("Quit")});
        connect(m_closingQuestion, &Overlay::accepted, this, &QWidget::close);
        return;
    }
    RoomFlow *room = m_connecting ? m_connecting->room() : nullptr;
    if (!room || !room->isPlaying())
        return;
    // Resigning first leaves both sides with the same replay.
    event->ignore();
    m_closeTimer = m_context.clock.makeTimer([this] { close(); });
    m_closeTimer->startAt(m_context.clock.now() + farewellTime);
    connect(room, &RoomFlow::matchEnded, this, [this] { m_closeTimer->startAt(m_context.clock.now()); });
    room->resign();
}

} // namespace sudoduel
