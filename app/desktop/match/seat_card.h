#pragma once

#include "core/match/setup.h"

#include <QWidget>

namespace sudoduel {

/// One seat before or after a match: a name, a line or two about it, and its abilities.
class SeatCard : public QWidget
{
    Q_OBJECT

public:
    struct Face
    {
        TeamIndex team = 0;
        /// Empty for a free seat.
        QString name;
        QString status;
        /// Puts a tick before the status.
        bool ticked = false;
        Loadout loadout;
        /// Shows the line that stands for this seat in the chart.
        bool withLegend = false;
    };

    explicit SeatCard(const Face &face);

    void setFace(const Face &face);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Face m_face;
};

} // namespace sudoduel
