#pragma once

#include "core/match/ability.h"

#include <QWidget>

namespace sudoduel {

/// One seat: a name, a word or two about it, and its abilities. With little height it is a single line.
class SeatCard : public QWidget
{
    Q_OBJECT

public:
    struct Face
    {
        QColor colour;
        /// Empty for a free seat.
        QString name;
        QString status;
        /// Puts a tick before the status.
        bool ticked = false;
        Loadout loadout;
        /// On a large card, in the place of the abilities.
        QString detail;
        /// On a large card: whose line in the chart stands for this seat.
        std::optional<int> legend;
        int column = 0;

        bool operator==(const Face &) const = default;
    };

    explicit SeatCard(QWidget *parent);

    const Face &face() const { return m_face; }
    void setFace(const Face &face);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void paintAsLine(QPainter &painter) const;
    void paintAsCard(QPainter &painter) const;

    Face m_face;
};

} // namespace sudoduel
