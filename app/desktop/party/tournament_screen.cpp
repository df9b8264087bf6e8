#include "app/desktop/party/tournament_screen.h"

#include "app/desktop/kit/access/announcement.h"
#include "app/desktop/kit/look/left_to_right.h"
#include "app/desktop/kit/screens/popup.h"
#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/text.h"
#include "app/desktop/kit/widgets/toggle.h"
#include "app/desktop/party/views/party_wording.h"
#include "app/desktop/party/views/podium.h"
#include "app/desktop/party/views/tournament_board.h"
#include "app/desktop/play/firewall/firewall_hint.h"

namespace sudoduel {

TournamentScreen::TournamentScreen(Clock &clock)
    : m_clock(clock)
    , m_title(new Text({}, 2.6, theme().cursor))
    , m_stage(new Text({}, 1.2, theme().dimChalk))
    , m_nextStep(new Text({}, 1.25))
    , m_board(new TournamentBoard(2.25))
    , m_podium(new Podium)
    , m_pager(new Button)
    , m_back(new Button(tr("Back")))
    , m_firewall(new FirewallHint(*this))
    , m_share(new Toggle(tr("Share the game")))
    , m_shareNote(new Text({}, 1.2))
{
    const std::array<QString, requestCount> labels{tr("Start"),       tr("Go on"),          tr("Join"),
                                                   tr("Save as CSV"), tr("Add bots"),       tr("Pause"),
                                                   tr("Sit out"),     tr("Correct…"),       tr("Remove…"),
                                                   tr("End…"),        tr("New tournament"), tr("Big screen")};
    QBoxLayout *buttons = row({});
    for (std::size_t index = 0; index < requestCount; ++index) {
        m_buttons[index] = (new Button(labels[index]))->onClick(this, [this, index] {
            emit requested(static_cast<Request>(index));
        });
        m_buttons[index]->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        buttons->addWidget(m_buttons[index], 1);
    }
    m_nextStep->setWordWrap(true);
    m_board->setFocusPolicy(Qt::TabFocus);
    m_pager->onClick(m_board, &TournamentBoard::turnPage);
    m_share->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(m_share, &Toggle::clicked, this, &TournamentScreen::sharingRequested);
    setContent(column({row({{m_title, 1}, m_stage, gap(0.5), m_back->onClick(this, &Screen::backRequested)}),
                       {row({{fitted(m_nextStep), 1}, m_pager}), 1},
                       {row({{fitted(m_podium), 2}, {fitted(m_board), 3}}), 8},
                       m_firewall,
                       row({{m_share, 2}, {m_shareNote, 5}}),
                       gap(0.2),
                       buttons}),
               55, m_back);
    connect(m_board, &TournamentBoard::paged, this, [this] {
        m_pager->setText(tr("Page %1 of %2").arg(m_board->pageNumber() + 1).arg(m_board->pageCount()));
        m_pager->setVisible(m_board->pageCount() > 1);
    });
    setView({});
}

void TournamentScreen::setView(const PartyView &view)
{
    m_title->setText(PartyWording::title(view));
    setAccessibleName(m_title->text());
    const QString stage = (PartyWording::stage(view) + u' ' + PartyWording::clock(view)).trimmed();
    if (view.isIn(TournamentPhase::Gathering) && stage != m_stage->text())
        announce(*this, stage);
    m_stage->setText(stage);
    if (const QString step = PartyWording::nextStep(view); step != m_nextStep->text()) {
        m_nextStep->setText(step);
        announce(*this, step);
    }
    m_nextStep->setColour(view.isLost && !view.isIn(TournamentPhase::Finished) ? theme().error
                                                                               : theme().chalk);
    m_board->setView(view);
    m_podium->setView(view);
    m_podium->setVisible(view.isIn(TournamentPhase::Finished));
    const bool isAlone = view.isOrganiser() && view.isIn(TournamentPhase::Gathering)
                         && std::ranges::all_of(view.state->entrants, [&view](const ListedEntrant &entrant) {
                                return entrant.key == view.own;
                            });
    m_firewall->setWaiting(m_clock, FirewallHint::Wait::ForAGuest, isAlone);
    // Someone whose browser gets no answer asks at once.
    if (isAlone && view.sharesGame)
        m_firewall->show();
    showSharing(view);
    offer(view);
}

void TournamentScreen::showEvent(QShowEvent *event)
{
    // Queued, or the focus that follows would cut it short.
    if (!event->spontaneous())
        QMetaObject::invokeMethod(
            this, [this] { announce(*this, m_nextStep->text()); }, Qt::QueuedConnection);
}

void TournamentScreen::showSharing(const PartyView &view)
{
    const bool hasPage = !view.downloadAddress.isEmpty();
    const QString note =
        hasPage ? tr("To get the game, type this into a browser: %1").arg(leftToRight(view.downloadAddress))
                : tr("Lets people here download it from you, with no internet");
    if (hasPage && view.sharesGame && note != m_shareNote->text())
        announce(*this, note);
    m_shareNote->setText(note);
    m_shareNote->setColour(hasPage ? theme().cursor : theme().dimChalk);
    m_shareNote->setVisible(view.isOrganiser());
    m_share->setAccessibleDescription(note);
    m_share->setChecked(view.sharesGame);
    m_share->setVisible(view.isOrganiser());
}

bool TournamentScreen::isOffered(Request request, const PartyView &view)
{
    using enum TournamentPhase;
    const bool steers = view.steers();
    const bool hasBegun = view.state && !view.isIn(Gathering);
    switch (request) {
    case Request::Start:
        return view.canStart();
    case Request::Resume:
        return steers && view.isIn(Paused);
    case Request::Join:
        return view.canEnter() && !view.isLost;
    case Request::Export:
        return view.isIn(Finished);
    case Request::AddBots:
        return steers && view.state->isOpen();
    case Request::Pause:
        return steers && view.isIn(Running);
    case Request::SitOut:
        return steers && view.isIn(Gathering) && view.isExpected();
    case Request::Correct:
        return steers && hasBegun;
    case Request::Remove:
        return steers && !view.isIn(Finished);
    case Request::End:
        return steers && (view.isIn(Running) || view.isIn(Paused));
    case Request::StartAnother:
        return steers && view.isIn(Finished);
    case Request::BigScreen:
        break;
    }
    return view.state.has_value();
}

void TournamentScreen::offer(const PartyView &view)
{
    const QWidget *focused = focusWidget();
    Button *main = nullptr;
    for (std::size_t index = 0; index < requestCount; ++index) {
        const auto request = static_cast<Request>(index);
        const bool offered = isOffered(request, view);
        m_buttons[index]->setVisible(offered);
        if (offered && !main && request <= Request::Export)
            main = m_buttons[index];
        m_buttons[index]->accented(m_buttons[index] == main ? theme().tiers[0] : QColor());
    }
    buttonFor(Request::AddBots).setDetail(tr("to make %1 in all").arg(view.nextFullSize()));
    const bool wouldWithdraw = view.isIn(TournamentPhase::Gathering) && view.isExpected();
    buttonFor(Request::BigScreen).setDetail(wouldWithdraw ? tr("instead of playing") : QString());

    // With nothing to press, the focus rests where a stray Enter from a match does no harm, and a screen
    // reader has the standings.
    QWidget *rest = main ? static_cast<QWidget *>(main) : m_board;
    setFocusProxy(rest);
    const bool hasNewMain = std::exchange(m_main, main) != main;
    if (focused && !findChild<Popup *>() && (hasNewMain || focused->isHidden()))
        rest->setFocus();
}

} // namespace sudoduel
