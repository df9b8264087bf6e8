#pragma once

#include "app/desktop/practice/game/workspace.h"

namespace sudoduel {

class BinaryBoard;

/// Cells that cycle through their two values, and strokes that paint many.
class BinaryWorkspace final : public Workspace
{
    Q_OBJECT

public:
    /// The keys must outlive it.
    BinaryWorkspace(PracticeController &controller, const BinaryPuzzle &puzzle, const KeyMap &keys);

    QWidget *board() const override;
    QLayout *toolbox(const Buttons &buttons) override;
    void refresh(const QString &curtain) override;
    Spot cursor() const override;
    void moveTo(Spot spot) override;
    Place place() const override { return {cursor()}; }
    void returnTo(const Place &place) override { moveTo(place.cursor); }
    bool narrowSelection() override { return false; }
    void press(Press press) override;
    void erase() override { put(std::nullopt); }
    bool hasKeypad() const override { return false; }
    void point(std::optional<Digit>) override {}

private:
    void paint(const SpotSet &spots, std::optional<Bit> value);
    void put(std::optional<Bit> value) { paint({cursor()}, value); }
    std::optional<Bit> valueAtCursor() const;

    PracticeController &m_controller;
    BinaryPuzzle m_puzzle;
    const KeyMap &m_keys;
    BinaryBoard *m_board;
};

} // namespace sudoduel
