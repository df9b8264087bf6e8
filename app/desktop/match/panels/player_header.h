#pragma once

#include <QWidget>

#include <optional>

namespace sudoduel {

/// A player's name, points and progress, with a line for what they need to be told.
class PlayerHeader : public QWidget
{
    Q_OBJECT

public:
    struct Face
    {
        QString name;
        QColor colour;
        /// Absent where they are shown elsewhere, or there are none.
        std::optional<int> points;
        int filled = 0;
        int toFill = 1;
        /// Shown instead of the count of cells.
        QString notice;
        /// Where progress decides, it is the large figure, and the points are small.
        std::optional<int> percent;
        /// Those that count against it.
        int mistakes = 0;
        /// Their side is ahead, or has won.
        bool leads = false;
        /// How many their side has left, once those are few.
        int lastCells = 0;

        bool operator==(const Face &) const = default;
    };

    explicit PlayerHeader(QWidget *parent = nullptr);

    const Face &face() const { return m_face; }
    void setFace(const Face &face);
    /// The name and the large figure or, if `isTall`, all but the bar.
    QRect cardArea(bool isTall) const;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void paintTitle(QPainter &painter) const;
    void paintCounts(QPainter &painter, const QRectF &line) const;

    Face m_face;
};

} // namespace sudoduel
