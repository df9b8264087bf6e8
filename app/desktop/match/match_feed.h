#pragma once

#include "core/match/seat_view.h"

#include <QWidget>

#include <deque>

namespace sudoduel {

/// The last few abilities used, newest first.
class MatchFeed : public QWidget
{
    Q_OBJECT

public:
    explicit MatchFeed(QWidget *parent = nullptr);

    void add(const Event &event, const SeatView &view);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    struct Line
    {
        QString text;
        QColor colour;
    };

    std::deque<Line> m_lines;
};

} // namespace sudoduel
