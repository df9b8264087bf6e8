#pragma once

#include "net/wire/live_messages.h"

#include <QWidget>

namespace sudoduel {

/// One player of a running match, as a room sees them: who, how far, and which cells are filled. It repaints
/// only the parts that change.
class LiveBoardView : public QWidget
{
    Q_OBJECT

public:
    /// Its height for each pixel of width.
    static constexpr double shape = 1.21;

    LiveBoardView(const QColor &colour, QWidget *parent);

    void setBoard(const PublicKey &key, const QString &name, const LiveBoard &board);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QRect gridArea() const;
    QRect headerArea() const { return {0, 0, width(), gridArea().top()}; }
    QRect areaOf(Cell cell) const;
    QRect bannerArea() const;
    QString banner() const;
    void paintHeader(QPainter &painter) const;
    void paintGrid(QPainter &painter, const QRegion &region) const;

    QColor m_colour;
    PublicKey m_key;
    QString m_name;
    LiveBoard m_board;
};

/// A bar that fills in the direction of reading.
void paintShareBar(QPainter &painter, const QRect &area, int percent, const QColor &colour);

} // namespace sudoduel
