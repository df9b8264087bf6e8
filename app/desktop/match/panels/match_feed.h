#pragma once

#include "core/match/seat_view.h"

#include <QWidget>

#include <deque>

namespace sudoduel {

/// The last few abilities, passes and hints, newest first.
class MatchFeed : public QWidget
{
    Q_OBJECT

public:
    explicit MatchFeed(QWidget *parent = nullptr);

    /// `view` is the one after the event. `reader` is the seat that is called "you".
    void add(const Event &event, const SeatView &view, std::optional<SeatIndex> reader);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    struct Line
    {
        QString text;
        QColor colour;
    };

    /// Empty for what is not worth a line.
    QString textOf(const Event &event, const SeatView &view, std::optional<SeatIndex> reader) const;

    std::deque<Line> m_lines;
};

} // namespace sudoduel
