#include "app/desktop/party/views/live_stage.h"

#include "app/desktop/kit/look/painting.h"

#include <QPaintEvent>

namespace sudoduel {
namespace {

// In em.
constexpr double liveCardHeight = 4.4;
constexpr double liveGap = 1.1;

} // namespace

LiveStage::LiveStage(QWidget *parent)
    : QWidget(parent)
    , m_boards{new LiveBoardView(theme().sides[0], this), new LiveBoardView(theme().sides[1], this)}
{}

void LiveStage::setMatches(const std::vector<LiveMatch> &matches, const PartyView &view)
{
    const auto nameOf = [&view](const PublicKey &key) {
        return view.state ? view.nameOf(view.state->find(key)) : QString();
    };
    const LiveMatch &closest = matches.front();
    for (std::size_t side = 0; side < m_boards.size(); ++side)
        m_boards[side]->setBoard(closest.players[side], nameOf(closest.players[side]),
                                 closest.duel.boards[side]);

    for (int index = 0; index < std::ssize(m_cards); ++index) {
        Card card;
        if (index + 1 < std::ssize(matches)) {
            const LiveMatch &match = matches[index + 1];
            card = {Bar{nameOf(match.players[0]), match.duel.boards[0].percentDone()},
                    Bar{nameOf(match.players[1]), match.duel.boards[1].percentDone()}};
        }
        if (std::exchange(m_cards[index], card) != card)
            update(areaOfCard(index));
    }
}

QRect LiveStage::areaOfCard(int index) const
{
    const int gap = ems(this, liveGap);
    const int stride = (width() + gap) / static_cast<int>(m_cards.size());
    const QRect area(index * stride, m_boards[0]->geometry().bottom() + gap, stride - gap,
                     ems(this, liveCardHeight));
    return mirroredIn(this, area).toRect();
}

void LiveStage::paintEvent(QPaintEvent *event)
{
    ChalkPainter painter(this);
    const double unit = em(this);
    for (int index = 0; index < std::ssize(m_cards); ++index) {
        const QRect area = areaOfCard(index);
        if (!m_cards[index] || !event->region().intersects(area))
            continue;
        paintBox(painter, area, 0.6 * unit, faded(theme().chalk, 0.05));
        const QRectF inner = inset(area, 0.5 * unit);
        for (int side = 0; side < 2; ++side) {
            const Bar &bar = (*m_cards[index])[side];
            const double half = inner.height() / 2;
            QRectF name(inner.left(), inner.top() + side * half, 0.58 * inner.width(), half);
            QRectF share(0, name.center().y() - 0.3 * unit, 0.39 * inner.width(), 0.6 * unit);
            share.moveRight(inner.right());
            if (isRightToLeft()) {
                name.moveRight(inner.right());
                share.moveLeft(inner.left());
            }
            paintLine(painter, name, bar.name, readingFont(1.1 * unit), theme().chalk, Qt::AlignLeft);
            paintShareBar(painter, share.toRect(), bar.percent, theme().sides[side]);
        }
    }
}

void LiveStage::resizeEvent(QResizeEvent *)
{
    const int below = ems(this, liveCardHeight + liveGap);
    const int wide =
        std::min((width() - ems(this, 2)) / 2, static_cast<int>((height() - below) / LiveBoardView::shape));
    const int high = qRound(wide * LiveBoardView::shape);
    const int spare = std::max(width() - 2 * wide - ems(this, 2.6), 0) / 2;
    QRect area(spare, (height() - below - high) / 2, wide, high);
    m_boards[0]->setGeometry(mirroredIn(this, area).toRect());
    area.moveRight(width() - 1 - spare);
    m_boards[1]->setGeometry(mirroredIn(this, area).toRect());
}

} // namespace sudoduel
