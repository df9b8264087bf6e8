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

        bool operator==(const Face &) const = default;
    };

    explicit PlayerHeader(QWidget *parent = nullptr);

    const Face &face() const { return m_face; }
    void setFace(const Face &face);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Face m_face;
};

} // namespace sudoduel
