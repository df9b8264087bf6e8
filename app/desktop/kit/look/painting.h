#pragma once

#include "app/desktop/kit/look/theme.h"

#include <QPainter>

namespace sudoduel {

/// A painter with antialiasing on.
class ChalkPainter : public QPainter
{
public:
    explicit ChalkPainter(QPaintDevice *device);
    /// In a mirrored widget, text that is aligned to the left goes to the right.
    explicit ChalkPainter(QWidget *widget);
};

/// Restores a painter's state at the end of a scope.
class PainterScope
{
public:
    explicit PainterScope(QPainter &painter)
        : m_painter(painter)
    {
        m_painter.save();
    }
    ~PainterScope() { m_painter.restore(); }
    Q_DISABLE_COPY_MOVE(PainterScope)

private:
    QPainter &m_painter;
};

QPen chalkPen(const QColor &colour, double width);
QRectF inset(const QRectF &rect, double margin);
QRectF squareAt(QPointF centre, double side);
/// Where `rect` goes in a widget that may be laid out from right to left.
QRectF mirroredIn(const QWidget *widget, QRectF rect);

/// The blackboard, optionally with a side's colour rubbed in.
void paintBlackboard(QPainter &painter, const QRect &rect, const QColor &tint = {});
/// A rounded box whose outline stays inside `rect`.
void paintBox(QPainter &painter, const QRectF &rect, double radius, const QColor &fill,
              const QPen &outline = Qt::NoPen);
/// Just the outline of a large one.
void paintOutline(QPainter &painter, const QRectF &rect, double radius, const QPen &outline);

/// One line, which shrinks a little and is then elided if it is too wide.
void paintLine(QPainter &painter, const QRectF &rect, const QString &text, QFont font, const QColor &colour,
               Qt::Alignment alignment = Qt::AlignCenter);
/// Wrapped, and shrunk a little if it is too tall. Text that still does not fit, here or above, is
/// logged in the debug category `sudoduel.clipped`.
void paintParagraph(QPainter &painter, const QRectF &area, const QString &text, QFont font,
                    const QColor &colour, Qt::Alignment alignment = Qt::AlignLeft | Qt::AlignTop);

} // namespace sudoduel
