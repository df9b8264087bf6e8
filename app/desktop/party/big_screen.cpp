#include "app/desktop/party/big_screen.h"

#include "app/desktop/kit/input/desktop_session.h"
#include "app/desktop/kit/look/painting.h"
#include "app/desktop/kit/look/wording.h"
#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/text.h"
#include "app/desktop/party/views/live_stage.h"
#include "app/desktop/party/views/party_wording.h"
#include "app/desktop/party/views/podium.h"
#include "app/desktop/party/views/tournament_board.h"

#include <QKeyEvent>

namespace sudoduel {
namespace {

constexpr Millis wayBackTime = 4s;
constexpr std::size_t meetingsAnnounced = 4;

/// Not in the heading font, whose hatching swallows dots and colons.
class AddressText final : public Text
{
protected:
    void paintEvent(QPaintEvent *) override
    {
        ChalkPainter painter(this);
        paintLine(painter, rect(), text(), textFont(2.8 * em(this)), theme().cursor);
    }
};

} // namespace

BigScreen::BigScreen(Clock &clock)
    : m_clock(clock)
    , m_title(new Text({}, 2.9, theme().cursor))
    , m_stage(new Text({}, 1.4, theme().dimChalk))
    , m_time(new Text({}, 3.2))
    , m_board(new TournamentBoard(2.95))
    , m_pageNumber((new Text({}, 1, theme().dimChalk))->centred())
    , m_live(new LiveStage(this))
    , m_podium(new Podium)
    , m_message(new Text({}, 1.79))
    , m_downloadHint((new Text(tr("No SudoDuel yet? Type this into a browser:"), 1.35))->centred())
    , m_downloadAddress(new AddressText)
    , m_footer(new Text({}, 1.35, theme().dimChalk))
    , m_news(new Text({}, 1.35, theme().cursor))
    , m_back(new Button(tr("Back")))
    , m_start((new Button(tr("Start")))->accented(theme().tiers[0]))
    , m_inhibition(inhibitScreenSaver(tr("Showing a tournament")))
    , m_pageTimer(clock.makeTimer([this] { turnPage(); }))
    , m_backTimer(clock.makeTimer([this] { hideWayBack(); }))
{
    setAccessibleName(tr("Big screen"));
    for (QWidget *part :
         std::initializer_list<QWidget *>{m_title, m_stage, m_time, m_board, m_pageNumber, m_live, m_podium,
                                          m_message, m_downloadHint, m_downloadAddress, m_footer, m_news}) {
        part->setParent(this);
        part->setAttribute(Qt::WA_TransparentForMouseEvents);
    }
    for (Text *text : {m_stage, m_time, m_news})
        text->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_downloadAddress->setLayoutDirection(Qt::LeftToRight);
    m_message->setWordWrap(true);
    m_message->setAlignment(Qt::AlignCenter);
    m_back->onClick(this, &Screen::backRequested)->setParent(this);
    m_start->onClick(this, &BigScreen::startRequested)->setParent(this);
    connect(m_board, &TournamentBoard::paged, this, [this] {
        const int pages = m_board->pageCount();
        m_pageNumber->setText(pages > 1 ? tr("Page %1 of %2").arg(m_board->pageNumber() + 1).arg(pages)
                                        : QString());
    });
    setMouseTracking(true);
    setView({}, {});
    showWayBack();
    m_pageTimer->startAt(clock.now() + timeOnAPage);
}

void BigScreen::setView(const PartyView &view, const std::vector<LiveMatch> &matches)
{
    PartyView anyones = view;
    anyones.own = {};
    const bool isLive = view.isUnderWay() && !matches.empty();
    const bool isOver = view.isIn(TournamentPhase::Finished);
    const QString stage = PartyWording::stage(view);
    QString time = PartyWording::clock(view);
    if (time.isEmpty() && isLive)
        time = Wording::clock(std::chrono::seconds(matches.front().duel.secondsLeft));
    const bool isWide = view.hasBracket() || view.isIn(TournamentPhase::Gathering);
    const bool movesParts = isWide != m_isBoardWide || time.isEmpty() != m_time->text().isEmpty()
                            || view.downloadAddress.isEmpty() != m_downloadAddress->text().isEmpty();

    m_isBoardWide = isWide;
    m_title->setText(PartyWording::title(view));
    m_stage->setText(stage);
    m_time->setText(time);
    m_message->setText(messageFor(view));
    m_downloadAddress->setText(view.downloadAddress);
    for (Text *text : {m_downloadHint, m_downloadAddress})
        text->setVisible(!view.downloadAddress.isEmpty());
    m_footer->setText(footerFor(view));
    m_news->setText(view.isLost && !isOver ? tr("Waiting for the organiser's game…")
                                           : PartyWording::news(view));
    if (movesParts)
        layOut();
    m_board->setView(anyones);
    if (isLive)
        m_live->setMatches(matches, view);
    if (isOver)
        m_podium->setView(view);
    m_start->setVisible(view.canStart());
    m_live->setVisible(isLive);
    m_podium->setVisible(isOver);
    m_message->setVisible(!isLive && !isOver);
}

QString BigScreen::messageFor(const PartyView &view)
{
    if (!view.state)
        return tr("Looking for a tournament…");
    if (view.isLost)
        return tr("The tournament goes on as soon as the organiser's game is back.");
    if (view.isIn(TournamentPhase::Gathering))
        return tr("Come and play!\n\n1. Open SudoDuel on this network\n2. Press Join when it invites you");
    if (view.isIn(TournamentPhase::Paused))
        return tr("The tournament is paused.");
    QStringList lines;
    for (const ListedFixture &listed : view.state->fixtures) {
        if ((listed.isDue || listed.match) && std::cmp_less(lines.size(), meetingsAnnounced))
            lines.append(PartyWording::meeting(view, listed.fixture));
    }
    return lines.isEmpty() ? tr("The next match starts soon.") : tr("Coming up") + "\n\n" + lines.join(u'\n');
}

QString BigScreen::footerFor(const PartyView &view)
{
    // The whole stage says so then.
    if (view.isIn(TournamentPhase::Gathering))
        return {};
    if (view.state && view.state->isOpen())
        return tr("To join: open SudoDuel, press Play, then Join");
    return tr("To join the next one: keep SudoDuel open");
}

void BigScreen::layOut()
{
    const double unit = em(this);
    const auto place = [this](QWidget *part, double left, double top, double right, double bottom) {
        part->setGeometry(mirroredIn(this, QRectF(QPointF(left, top), QPointF(right, bottom))).toRect());
    };
    const double left = 2 * unit;
    const double right = width() - 2 * unit;
    const double top = 5.5 * unit;
    const double bottom = height() - 4.6 * unit;
    const double split = left + (right - left) * (m_isBoardWide ? 0.45 : 0.35);
    const double timeLeft = right - (m_time->text().isEmpty() ? 0 : 9.5 * unit);
    const double titleRight = right - 23 * unit;

    place(m_title, left, 0.6 * unit, titleRight, top - 0.6 * unit);
    place(m_stage, titleRight, 0.9 * unit, timeLeft, top - 0.6 * unit);
    place(m_time, timeLeft, 0.6 * unit, right, top - 0.6 * unit);
    place(m_board, left, top, split, bottom);
    place(m_pageNumber, left, bottom, split, bottom + 1.4 * unit);
    const double stageLeft = split + 2 * unit;
    const double hintTop = bottom - 3.9 * unit;
    for (QWidget *part : std::initializer_list<QWidget *>{m_live, m_podium, m_message})
        place(part, stageLeft, top, right, m_downloadAddress->text().isEmpty() ? bottom : hintTop);
    place(m_downloadHint, stageLeft, hintTop, right, hintTop + 2 * unit);
    place(m_downloadAddress, stageLeft, hintTop + 2 * unit, right, bottom + 1.4 * unit);
    const double footerRight = left + 0.56 * (right - left);
    place(m_footer, left, bottom + 1.4 * unit, footerRight, height() - 0.8 * unit);
    place(m_news, footerRight, bottom + 1.4 * unit, right, height() - 0.8 * unit);
    place(m_start, right - 17 * unit, bottom + 1.4 * unit, right - 9 * unit, height() - 0.8 * unit);
    place(m_back, right - 8 * unit, bottom + 1.4 * unit, right, height() - 0.8 * unit);
}

void BigScreen::turnPage()
{
    m_board->turnPage();
    resetIdleTime();
    m_pageTimer->startAt(m_clock.now() + timeOnAPage);
}

void BigScreen::showWayBack()
{
    m_news->hide();
    m_back->show();
    setFocusProxy(m_back);
    if (isVisible())
        m_back->setFocus();
    unsetCursor();
    m_backTimer->startAt(m_clock.now() + wayBackTime);
}

void BigScreen::hideWayBack()
{
    setFocusProxy(nullptr);
    if (m_back->hasFocus() || focusWidget() == m_back)
        setFocus();
    m_back->hide();
    m_news->show();
    setCursor(Qt::BlankCursor);
}

void BigScreen::resizeEvent(QResizeEvent *)
{
    layOut();
}

void BigScreen::mouseMoveEvent(QMouseEvent *)
{
    showWayBack();
}

void BigScreen::keyPressEvent(QKeyEvent *event)
{
    showWayBack();
    Screen::keyPressEvent(event);
}

} // namespace sudoduel
