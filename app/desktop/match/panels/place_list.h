#pragma once

#include "core/match/seat_view.h"

#include <QWidget>

namespace sudoduel {

class PlaceBar;

/// A bar for each player of a race, in the order of their places. It takes a second column if one is too
/// short.
class PlaceList : public QWidget
{
    Q_OBJECT

public:
    explicit PlaceList(int seats, QWidget *parent = nullptr);

    /// `view` is as viewpoint.h shows it.
    void setView(const SeatView &view);
    /// Frames one seat's bar, or none; see PlaceBar::setMark().
    void setMark(std::optional<SeatIndex> seat, const QString &mark);
    /// Lets the keyboard reach each bar.
    void makeFocusable();
    QRect rectOf(SeatIndex seat) const;

signals:
    void picked(sudoduel::SeatIndex seat);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void arrange();

    /// By seat.
    std::vector<PlaceBar *> m_bars;
};

} // namespace sudoduel
