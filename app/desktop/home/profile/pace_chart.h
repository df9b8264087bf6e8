#pragma once

#include "app/files/player_progress.h"

#include <QWidget>

namespace sudoduel {

/// The latest races from left to right: a dot for the pace of each, and a line for what was learned.
class PaceChart : public QWidget
{
    Q_OBJECT

public:
    explicit PaceChart(const PlayerProgress &progress);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    struct Race
    {
        QString date;
        Pace shown{};
        Pace learned{};
    };

    QString inWords() const;
    QRectF plotArea() const;
    QPointF pointAt(std::size_t race, Pace pace) const;
    void paintAxes(QPainter &painter) const;

    std::vector<Race> m_races;
    /// Between the lines of the scale.
    std::chrono::seconds m_step{1};
};

} // namespace sudoduel
