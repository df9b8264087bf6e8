#include "app/desktop/party/party_prompt.h"

#include "app/desktop/kit/context.h"
#include "app/desktop/kit/input/input_watch.h"
#include "app/desktop/kit/screens/call_card.h"
#include "app/desktop/party/party_flow.h"
#include "app/desktop/party/views/party_wording.h"

#include <QApplication>

namespace sudoduel {
namespace {

constexpr Millis otherCardWait = 1s;

} // namespace

PartyPrompt::PartyPrompt(Context &context, PartyFlow &party, const InputWatch &input,
                         std::function<bool()> mayInterrupt)
    : m_context(context)
    , m_party(party)
    , m_input(input)
    , m_mayInterrupt(std::move(mayInterrupt))
    , m_quietUntil(context.clock.now())
    , m_timer(context.clock.makeTimer([this] { refresh(); }))
{
    connect(&party, &PartyFlow::offerChanged, this, &PartyPrompt::refresh);
}

void PartyPrompt::cover(Screen &screen)
{
    takeAway();
    m_screen = &screen;
    refresh();
}

void PartyPrompt::refresh()
{
    const std::optional<PartyOffer> &offer = m_party.offer();
    // Its own screen has the same question, or will have once it has connected.
    const PartyView view = m_party.view();
    if (view.state && m_party.isOnShow())
        m_answered.insert(view.state->id);
    const bool isConnecting = !view.state && m_party.isOnShow();
    const bool invites = offer && offer->way == PartyOffer::Way::Join && !isConnecting
                         && !m_answered.contains(offer->notice.id)
                         && (!offer->isLocked || !m_context.network.password.isEmpty());
    if (!invites || offer->notice.id != m_asked)
        takeAway();
    if (!invites || m_card || !m_screen || !m_mayInterrupt())
        return;
    if (m_context.clock.now() < m_quietUntil)
        m_timer->startAt(m_quietUntil);
    else if (std::ranges::any_of(m_screen->findChildren<Popup *>(), &QWidget::isVisible))
        m_timer->startAt(m_context.clock.now() + otherCardWait);
    else
        ask();
}

void PartyPrompt::ask()
{
    const TournamentNotice notice = m_party.offer()->notice;
    emit showingChanged(true);
    m_card = new CallCard(*m_screen,
                          {{},
                           PartyWording::title(notice.title, notice.kind),
                           tr("You are invited to a tournament.") + u' ' + PartyWording::summary(notice.kind),
                           {tr("Join"), tr("Be the big screen")},
                           tr("Not now")});
    if (m_input.isPressing())
        m_card->holdOff(m_context.clock);
    if (std::exchange(m_asked, notice.id) != notice.id) {
        m_context.speaker.play(Sound::Arrival);
        QApplication::alert(m_card->window());
    }
    connect(m_card, &CallCard::answered, this, [this](int answer) {
        m_card.clear();
        m_answered.insert(m_asked);
        answer == 0 ? m_party.takeOffer() : m_party.showOffer();
    });
    connect(m_card, &Screen::backRequested, this, [this] {
        m_card.clear();
        m_answered.insert(m_asked);
        m_quietUntil = m_context.clock.now() + quietAfterRefusal;
        emit showingChanged(false);
    });
}

void PartyPrompt::takeAway()
{
    if (CallCard *card = std::exchange(m_card, nullptr)) {
        card->isVisible() ? card->takeAway() : card->deleteLater();
        emit showingChanged(false);
    }
}

} // namespace sudoduel
