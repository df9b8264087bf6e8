#pragma once

#include "core/puzzle/grid.h"

#include <QWidget>

namespace sudoduel {

/// The nine digits for the mouse, each with how many are left to place.
class Keypad : public QWidget
{
    Q_OBJECT

public:
    struct State
    {
        /// Absent while part of the board is hidden, which the counts would give away.
        std::optional<Grid> grid;
        DigitSet locked;
        /// Lights up the keys while they mean something other than placing.
        QColor accent;
        /// If set, each key is filled with its colour.
        bool swatches = false;
        /// This key alone is lit up.
        std::optional<Digit> chosen;
    };

    explicit Keypad(QWidget *parent = nullptr);

    void setState(const State &state);
    /// Lights the key that a controller is pointing at.
    void setPointed(std::optional<Digit> digit);

signals:
    /// `secondary` for a right click.
    void pressed(sudoduel::Digit digit, bool secondary);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    class Key;

    std::array<Key *, Digit::count> m_keys{};
};

} // namespace sudoduel
