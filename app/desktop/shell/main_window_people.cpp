// The window's part in challenges, which reach the player in any flow.

#include "app/desktop/party/party_flow.h"
#include "app/desktop/party/party_prompt.h"
#include "app/desktop/play/connect_flow.h"
#include "app/desktop/practice/practice_flow.h"
#include "app/desktop/shell/main_window.h"
#include "net/peer/peer.h"

namespace sudoduel {

void MainWindow::wirePeople()
{
    connect(&m_play, &PlayFlow::showingPlay, &m_people, &PeopleFlow::fill);
    connect(&m_people, &PeopleFlow::playRequested, &m_play, &PlayFlow::showPlay);
    connect(&m_people, &PeopleFlow::nameChanged, this, &MainWindow::showNewName);
    connect(&m_people, &PeopleFlow::elsewhereRequested, this,
            [this] { startConnectingFromPlay().showConnect(); });
    connect(&m_people, &PeopleFlow::quickPlayRequested, this,
            [this] { startConnectingFromPlay().quickPlay(m_people.sightings()); });
    connect(&m_people, &PeopleFlow::sightingChosen, this,
            [this](const Sighting &sighting) { startConnectingFromPlay().joinNearby(sighting); });
    connect(&m_people, &PeopleFlow::seated, this, &MainWindow::playChallenge);
    connect(&m_people.prompt(), &ChallengePrompt::showingChanged, this,
            [this](bool isShowing) { setInterrupted(isShowing || m_partyPrompt->isShowing()); });
    connect(&m_people.prompt(), &ChallengePrompt::accepting, this, [this] {
        // First, because there is one journal, and a match that is left clears it.
        if (m_connecting)
            returnToPlay();
    });
}

Activity MainWindow::activity() const
{
    if (const std::optional<Activity> inTournament = m_party->activity())
        return *inTournament;
    if (const RoomFlow *room = m_connecting ? m_connecting->room() : nullptr)
        return room->activity();
    if (m_tutorial)
        return Activity::PlayingAlone;
    return m_practice || m_learning ? Activity::Practising : Activity::Free;
}

void MainWindow::showNewName()
{
    updateTitle();
    m_people.setActivity(activity());
}

void MainWindow::setInterrupted(bool isUnderACard)
{
    if (m_practice)
        m_practice->setInterrupted(isUnderACard);
}

ConnectFlow &MainWindow::startConnectingFromPlay()
{
    return startConnecting(OpenPractice::Ends, &MainWindow::returnToPlay);
}

void MainWindow::playChallenge(PeopleSource &source)
{
    ConnectFlow &flow = startConnecting(OpenPractice::Waits, &MainWindow::returnToPlay);
    m_progress.expectOpponent(m_people.prompt().opponent().key);
    flow.playStarted(source.takePeer());
}

bool MainWindow::returnToPractice(OnReturn game)
{
    LaterPtr<PracticeFlow> practice = std::move(m_waitingPractice);
    endFlows();
    m_practice = std::move(practice);
    if (m_practice)
        m_practice->comeBack(game);
    return m_practice != nullptr;
}

void MainWindow::returnToPlay()
{
    // The end of a match is not a moment that the player has chosen.
    if (!returnToPractice(OnReturn::StaysPaused))
        m_play.showPlay();
}

} // namespace sudoduel
