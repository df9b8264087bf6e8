#include "app/desktop/play/people/play_cards.h"

#include "app/desktop/kit/look/badge.h"

#include <numbers>

namespace sudoduel {
namespace {

constexpr double pillWidth = 7.6;
constexpr double pillHeight = 2.4;

/// A stretch of the widget's width, in em from its leading and its trailing edge.
QRectF between(const QWidget &widget, double leading, double trailing)
{
    const double unit = em(&widget);
    return mirroredIn(&widget, QRectF(widget.rect()).adjusted(leading * unit, 0, -trailing * unit, 0));
}

/// Its centre is `leading` em from the leading edge.
QRectF squareIn(const QWidget &widget, double leading, double side)
{
    const double unit = em(&widget);
    return mirroredIn(&widget, squareAt({leading * unit, widget.height() / 2.0}, side * unit));
}

/// How much further apart two lines stand when the text is large.
double lineSpread()
{
    return (100 + look().textSize) / 200.0;
}

/// What looks like a button inside a row, although the whole row is one.
void paintPill(QPainter &painter, const QWidget &row, const QString &text, bool isLit)
{
    const double unit = em(&row);
    const double height = std::min(pillHeight * unit, row.height() - 0.5 * unit);
    const QRectF pill = mirroredIn(&row, {row.width() - (pillWidth + 0.8) * unit, (row.height() - height) / 2,
                                          pillWidth * unit, height});
    paintBox(painter, pill, 0.55 * unit, isLit ? theme().cursor : faded(theme().chalk, 0.04),
             chalkPen(isLit ? theme().cursor : theme().dimChalk, 0.08 * unit));
    paintLine(painter, pill.adjusted(0.3 * unit, 0, -0.3 * unit, 0), text, readingFont(unit),
              isLit ? theme().boardBottom : theme().chalk);
}

void paintFriendStar(QPainter &painter, const QRectF &square)
{
    QPolygonF star;
    for (int corner = 0; corner < 10; ++corner) {
        const double angle = corner * std::numbers::pi / 5;
        const double radius = square.width() * (corner % 2 == 0 ? 0.5 : 0.23);
        star.append(square.center() + QPointF(std::sin(angle), -std::cos(angle)) * radius);
    }
    const PainterScope scope(painter);
    painter.setPen(chalkPen(theme().boardTop, 0.08 * square.width()));
    painter.setBrush(theme().cursor);
    painter.drawPolygon(star);
}

/// Where the parts of a person's row go.
struct RowShape
{
    QRectF picture;
    QRectF name;
    /// These two are in ems.
    double nameSize = 0;
    double statusStart = 0;
    QPointF statusShift;
};

RowShape fullShapeOf(const QWidget &row)
{
    const double line = em(&row) * lineSpread();
    return {.picture = squareIn(row, 2.1, 2.8),
            .name = between(row, 4.3, pillWidth + 1.2).translated(0, -0.65 * line),
            .nameSize = 1.2,
            .statusStart = 4.3,
            .statusShift = {0, 0.8 * line}};
}

RowShape slimShapeOf(const QWidget &row)
{
    const double width = row.width() / em(&row);
    const double statusStart = (width - pillWidth - 1.2) / 2 + 1.6;
    return {.picture = squareIn(row, 1.3, 1.7),
            .name = between(row, 2.7, width - statusStart + 0.3),
            .nameSize = 1.05,
            .statusStart = statusStart};
}

} // namespace

WayCard::WayCard(const QString &title, const QString &detail, const QColor &colour, Picture::Drawing picture)
    : Button(title)
    , m_colour(colour)
    , m_picture(std::move(picture))
{
    setAccessibleDescription(detail);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
}

Picture::Drawing WayCard::boxOf(std::string_view cells, const QColor &colour)
{
    return [cells, colour](QPainter &painter, const QRectF &area, double) {
        const double step = 0.3 * area.width();
        for (int index = 0; index < 9; ++index) {
            const int row = index / 3;
            paintBox(painter, squareAt(area.center() + QPointF(index % 3 - 1, row - 1) * step, 0.9 * step),
                     0.18 * step, faded(colour, cells[index] == '#' ? 0.9 : 0),
                     chalkPen(colour, 0.07 * step));
        }
    };
}

void WayCard::paintEvent(QPaintEvent *)
{
    ChalkPainter painter(this);
    const double unit = em(this);
    paintFrame(painter, m_colour);
    QRectF words = between(*this, 5.7, 0.5);
    words.setBottom(height() / 2.0 + 0.3 * unit);
    words.setTop(words.bottom() - 2.2 * unit);
    paintLine(painter, words, text(), readingFont(1.35 * unit), m_colour, Qt::AlignLeft);
    words.setTop(words.bottom());
    words.setBottom(height() - 0.1 * unit);
    paintParagraph(painter, words, accessibleDescription(), readingFont(0.85 * unit),
                   mixed(theme().dimChalk, theme().chalk, 0.4));
    m_picture(painter, squareIn(*this, 2.9, 4), unit);
}

SelfButton::SelfButton(const QString &name, const QString &detail, const Badge &badge)
    : m_badge(badge)
{
    setAccessibleName(name);
    setAccessibleDescription(detail);
}

QSize SelfButton::sizeHint() const
{
    return {ems(this, 21), ems(this, 3.8)};
}

void SelfButton::paintEvent(QPaintEvent *)
{
    ChalkPainter painter(this);
    const double unit = em(this);
    if (hasFocus() || underMouse())
        paintFrame(painter, {});
    const QRectF words = between(*this, 0.5, 4.3);
    paintLine(painter, words.translated(0, -0.65 * unit * lineSpread()), accessibleName(),
              readingFont(1.25 * unit), theme().chalk, Qt::AlignRight);
    paintLine(painter, words.translated(0, 0.8 * unit * lineSpread()), accessibleDescription(),
              readingFont(0.85 * unit), mixed(theme().dimChalk, theme().chalk, 0.4), Qt::AlignRight);
    paintBadge(painter, squareIn(*this, width() / unit - 2, 3.2), m_badge);
}

void InvitationBanner::setInvitation(const Invitation &invitation)
{
    if (std::exchange(m_invitation, invitation) == invitation)
        return;
    setAccessibleName(invitation.title);
    setAccessibleDescription(invitation.detail + u'\n' + invitation.action);
    update();
}

QSize InvitationBanner::sizeHint() const
{
    return {ems(this, 20), ems(this, 5.2)};
}

void InvitationBanner::paintEvent(QPaintEvent *)
{
    ChalkPainter painter(this);
    const double unit = em(this);
    paintFrame(painter, theme().cursor);
    const QRectF words = between(*this, 1.2, pillWidth + 1.3);
    paintLine(painter, words.translated(0, -0.9 * unit), m_invitation.title, headingFont(1.9 * unit),
              theme().cursor, Qt::AlignLeft);
    paintLine(painter, words.translated(0, 1.15 * unit), m_invitation.detail, readingFont(0.9 * unit),
              mixed(theme().dimChalk, theme().chalk, 0.4), Qt::AlignLeft);
    paintPill(painter, *this, m_invitation.action, true);
}

void RowButton::setRow(const PlayRow &row)
{
    const auto lookOf = [](const PlayRow &each) {
        return std::tuple(each.name, each.status, each.action, each.isFriend, each.isOpen,
                          each.person ? each.person->badge() : Badge());
    };
    if (lookOf(std::exchange(m_row, row)) == lookOf(row))
        return;
    setAccessibleName(row.name);
    QStringList said{row.status, row.action};
    if (row.isFriend)
        said.prepend(tr("Friend"));
    setAccessibleDescription(said.join(u'\n'));
    update();
}

void RowButton::setSlim(bool slim)
{
    if (std::exchange(m_isSlim, slim) != slim)
        updateGeometry();
}

QSize RowButton::sizeHint() const
{
    return {ems(this, 20), ems(this, m_isSlim ? 2.1 : 3.8)};
}

void RowButton::paintEvent(QPaintEvent *)
{
    ChalkPainter painter(this);
    const double unit = em(this);
    paintBox(painter, rect(), 0.55 * unit, faded(theme().chalk, underMouse() ? 0.1 : 0.05),
             hasFocus() ? chalkPen(theme().cursor, 0.16 * unit) : Qt::NoPen);
    const RowShape shape = m_isSlim ? slimShapeOf(*this) : fullShapeOf(*this);
    const QRectF &picture = shape.picture;
    if (m_row.person)
        paintBadge(painter, picture, m_row.person->badge());
    else
        WayCard::boxOf(m_row.sighting->advert.isLobby ? "#########" : "#.#.#.#.#",
                       theme().sides[1])(painter, picture, unit);
    if (m_row.isFriend)
        paintFriendStar(painter, squareAt(picture.topRight() + QPointF(-0.09, 0.125) * picture.width(),
                                          picture.width() / 2));

    paintLine(painter, shape.name, m_row.name, readingFont(shape.nameSize * unit), theme().chalk,
              Qt::AlignLeft);
    paintBox(painter, squareIn(*this, shape.statusStart + 0.35, 0.65).translated(shape.statusShift),
             0.33 * unit, faded(theme().tiers[0], m_row.isOpen ? 1 : 0),
             chalkPen(m_row.isOpen ? theme().tiers[0] : theme().dimChalk, 0.1 * unit));
    paintLine(painter, between(*this, shape.statusStart + 1.1, pillWidth + 1.2).translated(shape.statusShift),
              m_row.status, readingFont(0.87 * unit), mixed(theme().dimChalk, theme().chalk, 0.4),
              Qt::AlignLeft);
    paintPill(painter, *this, m_row.action, hasFocus());
}

} // namespace sudoduel
