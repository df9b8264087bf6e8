#pragma once

#include "app/desktop/kit/widgets/button.h"
#include "core/match/seat_view.h"

namespace sudoduel {

/// One player of a race in a line: place, name, a bar of their progress, and what acts on them. Pressing it
/// picks them. It repaints only when it looks different.
class PlaceBar : public Button
{
    Q_OBJECT

public:
    explicit PlaceBar(QWidget *parent);

    /// `player` is as viewpoint.h shows them.
    void setPlayer(const PlayerView &player, Millis now);
    /// Frames it. `mark` tells a screen reader why, and is empty for no frame.
    void setMark(const QString &mark);
    int place() const { return m_face.place; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    struct Face
    {
        int place = 0;
        QString name;
        bool isOwn = false;
        /// From 0 to 1.
        double share = 0;
        QString figure;
        bool hasFinished = false;
        bool hasDroppedOut = false;
        bool isFrozen = false;
        std::vector<Ability> effects;

        bool operator==(const Face &) const = default;
    };

    /// Over the end of the bar.
    void paintIcons(QPainter &painter, const QRectF &bar, double unit) const;

    Face m_face;
};

} // namespace sudoduel
