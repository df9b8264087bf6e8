#pragma once

#include "core/practice/new_puzzle.h"

#include <QObject>

namespace sudoduel {

class Stepper;

/// Three steppers, for a kind of puzzle and the sizes and grades that it has. They belong to whatever
/// lays them out.
class PuzzleChooser : public QObject
{
    Q_OBJECT

public:
    PuzzleChooser(const PuzzleChoice &choice, QWidget &parent);

    /// As wished for: a size or grade that this kind lacks comes back with another kind.
    const PuzzleChoice &choice() const { return m_choice; }

    Stepper *kinds() const { return m_kinds; }
    Stepper *sides() const { return m_sides; }
    Stepper *grades() const { return m_grades; }

signals:
    void changed();

private:
    void refresh();

    PuzzleChoice m_choice;
    Stepper *m_kinds;
    Stepper *m_sides;
    Stepper *m_grades;
};

} // namespace sudoduel
