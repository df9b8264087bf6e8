#pragma once

#include "app/desktop/kit/look/painting.h"

#include <QWidget>

#include <functional>

namespace sudoduel {

/// A widget that is only looked at, drawn by a function.
class Picture : public QWidget
{
public:
    using Drawing = std::function<void(QPainter &, const QRectF &area, double em)>;

    /// `size` is in em.
    Picture(QSizeF size, Drawing drawing)
        : m_size(size)
        , m_drawing(std::move(drawing))
    {}

    QSize sizeHint() const override { return (m_size * em(this)).toSize(); }

protected:
    void paintEvent(QPaintEvent *) override
    {
        ChalkPainter painter(this);
        m_drawing(painter, rect(), em(this));
    }

private:
    QSizeF m_size;
    Drawing m_drawing;
};

} // namespace sudoduel
