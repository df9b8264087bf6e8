#include "app/desktop/party/views/tournament_board.h"

#include "app/desktop/kit/access/assistance.h"
#include "app/desktop/kit/look/painting.h"

#include <QPaintEvent>

namespace sudoduel {

TournamentBoard::TournamentBoard(double rowHeight, QWidget *parent)
    : QWidget(parent)
    , m_rowHeight(rowHeight)
{
    // Orca skips the description of a text.
    setAccessibleRole(*this, QAccessible::Chart);
    setAccessibleName(tr("Standings"));
}

void TournamentBoard::setView(const PartyView &view)
{
    m_view = view;
    setAccessibleName(view.hasBracket() ? tr("Bracket") : tr("Standings"));
    layOut();
}

void TournamentBoard::turnPage()
{
    m_turnedTo = (pageNumber() + 1) % pageCount();
    showPage();
}

int TournamentBoard::pageNumber() const
{
    if (m_turnedTo)
        return std::min(*m_turnedTo, pageCount() - 1);
    const auto own = std::ranges::find_if(
        m_pages, [](const BoardPage &each) { return std::ranges::any_of(each.plates, &NamePlate::isOwn); });
    return own == m_pages.end() ? 0 : static_cast<int>(own - m_pages.begin());
}

void TournamentBoard::layOut()
{
    m_pages = (m_view.hasBracket() ? bracketPages : standingsPages)(m_view, size(), ems(this, m_rowHeight));
    showPage();
}

void TournamentBoard::showPage()
{
    const BoardPage before = std::exchange(m_shown, m_pages[pageNumber()]);
    if (before.headings != m_shown.headings || before.lines != m_shown.lines)
        update();
    const auto repaintThoseNotIn = [this](const BoardPage &page, const BoardPage &other) {
        for (const NamePlate &plate : page.plates) {
            if (std::ranges::find(other.plates, plate) == other.plates.end())
                update(placed(plate.area));
        }
    };
    repaintThoseNotIn(before, m_shown);
    repaintThoseNotIn(m_shown, before);
    if (before.sentences != m_shown.sentences)
        setAccessibleDescription(m_shown.sentences.join(".\n"));
    emit paged();
}

QRect TournamentBoard::placed(const QRect &area) const
{
    return mirroredIn(this, area).toRect();
}

void TournamentBoard::paintEvent(QPaintEvent *event)
{
    ChalkPainter painter(this);
    for (const BoardPage::Heading &heading : m_shown.headings) {
        if (event->region().intersects(placed(heading.area)))
            paintLine(painter, placed(heading.area), heading.text, readingFont(0.6 * heading.area.height()),
                      theme().dimChalk, Qt::AlignHCenter | Qt::AlignTop);
    }
    for (const QRect &line : m_shown.lines)
        painter.fillRect(placed(line), mixed(theme().boardTop, theme().dimChalk, 0.6));
    for (NamePlate plate : m_shown.plates) {
        plate.area = placed(plate.area);
        if (event->region().intersects(plate.area))
            paintNamePlate(painter, plate);
    }
}

void TournamentBoard::resizeEvent(QResizeEvent *)
{
    layOut();
}

} // namespace sudoduel
