#include "app/desktop/practice/sudoku/sudoku_toolbox.h"

#include "app/desktop/kit/look/theme.h"
#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/keypad.h"
#include "app/desktop/kit/widgets/layouts.h"

namespace sudoduel {
namespace {

// In em.
constexpr double toolboxHeight = 11.4;
constexpr double toolSpacing = 0.3;

} // namespace

SudokuToolbox::SudokuToolbox()
    : m_keypad(new Keypad)
    //: A small button that lights the cells with two marks.
    , m_pairs(sideButton(tr("Pairs")))
{
    auto *tools = new QGridLayout;
    for (int index = 0; index < boardToolCount; ++index) {
        const auto tool = static_cast<BoardTool>(index);
        m_tools[index] = sideButton(nameOf(tool))->onClick(this, [this, tool] { emit toolChosen(tool); });
        m_tools[index]->setCheckable(true);
        tools->addWidget(fitted(m_tools[index]), index / 2, index % 2);
    }
    m_pairs->setCheckable(true);
    tools->addWidget(fitted(m_pairs->onClick(this, &SudokuToolbox::pairsToggled)), boardToolCount / 2, 1);
    setLayout(column({{row({{m_keypad, 5}, {tools, 6}}), 4}}));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

QString SudokuToolbox::nameOf(BoardTool tool)
{
    return std::array{tr("Digit"), tr("Centre"), tr("Corner"), tr("Colour"),
                      //: A small button: the tool that colours single marks.
                      tr("Tint"),
                      //: A small button: the tool that draws lines between marks.
                      tr("Link"),
                      //: A small button: the tool that highlights a digit.
                      tr("Light")}[indexOf(tool)];
}

void SudokuToolbox::addButtons(const Workspace::Buttons &buttons)
{
    for (Button *button : {buttons.undo, buttons.redo, buttons.erase, buttons.check})
        fitted(button);
    static_cast<QBoxLayout *>(layout())->addLayout(rowOf(buttons), 1);
}

void SudokuToolbox::showState(BoardTool tool, bool lightsPairs)
{
    for (std::size_t index = 0; index < m_tools.size(); ++index)
        m_tools[index]->setChecked(index == indexOf(tool));
    m_pairs->setChecked(lightsPairs);
}

QSize SudokuToolbox::sizeHint() const
{
    return {0, ems(this, toolboxHeight)};
}

void SudokuToolbox::resizeEvent(QResizeEvent *)
{
    for (QLayout *each : findChildren<QLayout *>())
        each->setSpacing(ems(this, toolSpacing));
}

} // namespace sudoduel
