#include "app/desktop/play/people/people_list.h"

#include "app/desktop/kit/access/announcement.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/text.h"
#include "app/desktop/play/people/play_cards.h"
#include "net/later_ptr.h"

#include <QApplication>
#include <QKeyEvent>

namespace sudoduel {
namespace {

/// With more, the rows are slim, so that a room of a dozen needs little scrolling.
constexpr std::size_t mostTallRows = 6;
constexpr qsizetype mostAnnounced = 3;

class MenuButton final : public Button
{
public:
    MenuButton() { setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred); }

    QSize sizeHint() const override { return {ems(this, 2.4), ems(this, 2.1)}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent *) override
    {
        ChalkPainter painter(this);
        const double unit = em(this);
        paintBox(painter, rect(), 0.55 * unit, faded(theme().chalk, underMouse() ? 0.12 : 0.05),
                 hasFocus() ? chalkPen(theme().cursor, 0.16 * unit) : Qt::NoPen);
        for (const double offset : {-0.55, 0.0, 0.55})
            paintBox(painter, squareAt(QRectF(rect()).center() + QPointF(0, offset * unit), 0.3 * unit),
                     0.15 * unit, theme().dimChalk);
    }
};

} // namespace

PeopleList::PeopleList()
    : m_column(column({}))
    , m_nobody(Text::paragraph(tr("Nobody yet. Anyone on your network who opens SudoDuel appears here."),
                               theme().dimChalk))
{
    setAccessibleName(tr("People here"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidgetResizable(true);
    auto *content = new QWidget;
    content->setLayout(column({m_column, m_nobody, Stretch{}}));
    setWidget(content);
    content->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget *, QWidget *focused) {
        if (focused && isAncestorOf(focused))
            ensureWidgetVisible(focused, 0, 0);
    });
}

void PeopleList::setRows(const std::vector<PlayRow> &rows)
{
    // Larger text needs the width.
    const bool isCrowded = rows.size() > mostTallRows && look().textSize == smallestTextSize;
    m_column->setSpacing(isCrowded ? 2 : -1);
    QByteArrayList order;
    QStringList newcomers;
    for (const PlayRow &each : rows) {
        if (!m_lines.contains(each.id)) {
            m_lines[each.id] = makeLine(each.person.has_value());
            newcomers.append(tr("%1: %2").arg(each.name, each.status));
        }
        const Line &line = m_lines[each.id];
        line.row->setRow(each);
        line.row->setSlim(isCrowded);
        line.menu->setAccessibleName(tr("Options for %1").arg(each.name));
        order.append(each.id);
    }
    announce(*this, newcomers.mid(0, mostAnnounced).join(u'\n'));
    if (order == m_order)
        return;
    for (const QByteArray &id : std::exchange(m_order, order)) {
        m_column->removeWidget(m_lines[id].whole);
        if (!order.contains(id)) {
            QWidget *gone = m_lines.extract(id).mapped().whole;
            gone->hide();
            LaterDeleter()(gone);
        }
    }
    for (const QByteArray &id : std::as_const(order)) {
        QWidget *whole = m_lines[id].whole;
        m_column->addWidget(whole);
        whole->show();
        // Tab and screen readers go by the order of the children.
        whole->raise();
    }
    m_nobody->setVisible(order.isEmpty());
}

QWidget *PeopleList::firstRow() const
{
    return m_order.isEmpty() ? nullptr : m_lines.at(m_order.first()).row;
}

void PeopleList::keyPressEvent(QKeyEvent *event)
{
    event->ignore();
}

PeopleList::Line PeopleList::makeLine(bool hasMenu)
{
    const Line line{new QWidget(widget()), new RowButton, new MenuButton};
    line.row->onClick(this, [this, button = line.row] { emit pressed(PlayRow(button->row())); });
    line.menu->onClick(this, [this, button = line.row] { emit menuRequested(PlayRow(button->row())); });
    line.whole->setLayout(row({{line.row, 1}, line.menu}));
    QSizePolicy policy = line.menu->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    line.menu->setSizePolicy(policy);
    line.menu->setVisible(hasMenu);
    return line;
}

} // namespace sudoduel
