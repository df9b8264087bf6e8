#include "app/desktop/practice/sudoku/sudoku_workspace.h"

#include "app/desktop/kit/access/announcement.h"
#include "app/desktop/kit/input/key_map.h"
#include "app/desktop/kit/widgets/keypad.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/text.h"
#include "app/desktop/practice/sudoku/sudoku_toolbox.h"

namespace sudoduel {

SudokuWorkspace::SudokuWorkspace(PracticeController &controller, const Grid &clues, const KeyMap &keys)
    : m_controller(controller)
    , m_clues(clues)
    , m_keys(keys)
    , m_drawing(controller)
    , m_board(new PracticeBoard)
    , m_toolbox(new SudokuToolbox)
    , m_tip(Text::paragraph({}, theme().dimChalk))
{
    connect(m_board, &PracticeBoard::cursorMoved, this, [this](Cell cell) { emit cursorMoved(cell); });
    connect(m_board, &PracticeBoard::clicked, this, &SudokuWorkspace::click);
    connect(m_board, &PracticeBoard::draggedTo, this, [this](Candidate mark, bool isSecondary) {
        if (!m_drawing.linkStart())
            return;
        m_board->select(mark.cell);
        use(mark.digit, isSecondary);
    });
    connect(&m_toolbox->keypad(), &Keypad::pressed, this,
            [this](Digit digit, bool isSecondary) { press({controlOf(digit), isSecondary}); });
    connect(m_toolbox, &SudokuToolbox::toolChosen, this, &SudokuWorkspace::setTool);
    connect(m_toolbox, &SudokuToolbox::pairsToggled, this, &SudokuWorkspace::togglePairs);
    connect(&m_drawing, &DrawingTools::linkStartChanged, this, &SudokuWorkspace::showAids);
    connect(&m_drawing, &DrawingTools::done, this,
            [this](const QString &outcome) { announce(*m_board, outcome); });
    connect(&m_drawing, &DrawingTools::refused, this, [this](const QString &reason) {
        m_tip->setText(reason);
        m_tip->show();
        announce(*m_board, reason);
    });
    connect(&keys, &KeyMap::labelsChanged, this, &SudokuWorkspace::showAids);
}

QLayout *SudokuWorkspace::toolbox(const Buttons &buttons)
{
    m_toolbox->addButtons(buttons);
    return column({m_tip, m_toolbox});
}

void SudokuWorkspace::refresh(const QString &curtain)
{
    m_board->setFace({m_clues, m_controller.game().sheet(), m_controller.shownErrors().toCells(),
                      HintPicture::of(m_controller.ladder()), curtain});
    showAids();
}

void SudokuWorkspace::showAids()
{
    const Settings &settings = m_controller.settings();
    const bool colours = m_tool == BoardTool::Colour;
    const bool counts = !m_controller.isPaused() && !colours;
    m_board->setAids({.digit = colours && isLoaded() ? std::nullopt : m_chosen,
                      .pairs = settings.lightPairs(),
                      .linkStart = m_drawing.linkStart(),
                      .dragSelects = writingTool() && !isLoaded()});
    m_toolbox->keypad().setState(
        {.grid = counts ? std::optional(toGrid(m_controller.game().board())) : std::nullopt,
         .swatches = colours,
         .chosen = m_chosen});
    m_toolbox->showState(m_tool, settings.lightPairs());
    // During a hint too, or the hint's button would move from under the pointer.
    m_tip->setText(tip());
    m_tip->setVisible(!m_tip->text().isEmpty());
}

QString SudokuWorkspace::tip() const
{
    if (writingTool() && m_controller.settings().digitFirst())
        return tr("Choose a digit, then click cells or press %1.").arg(m_keys.shortLabelOf(Control::Accept));
    switch (m_tool) {
    case BoardTool::Centre:
        return tr("Note the digits that a cell could still hold. Hints read these marks.");
    case BoardTool::Corner:
        return tr("Make small notes of your own in a cell's corners. Hints ignore them.");
    case BoardTool::Colour:
        return tr("Select cells, then choose a colour on the keypad.");
    case BoardTool::Tint:
        return tr("Click a mark, or press its digit. Each time it gets the next colour.");
    case BoardTool::Link:
        return m_drawing.linkStart() ? tr("Now pick the mark at the other end.")
                                     : tr("Pick two marks for a strong link, and again for a weak one.");
    case BoardTool::Light:
        return tr("Press a digit to light it everywhere, and again to put it out.");
    case BoardTool::Digit:
        break;
    }
    return {};
}

Workspace::Place SudokuWorkspace::place() const
{
    return {cursor(), m_board->selection(), m_board->margin(), m_tool, m_chosen};
}

void SudokuWorkspace::returnTo(const Place &place)
{
    m_board->setSelection(place.cursor.toCell(), place.selection, place.margin);
    m_tool = place.tool;
    m_chosen = place.chosen;
    showAids();
}

bool SudokuWorkspace::narrowSelection()
{
    const bool isWider = m_board->margin() || m_board->selection().size() > 1;
    if (isWider)
        m_board->select(m_board->cursorCell());
    return isWider;
}

bool SudokuWorkspace::letGo()
{
    if (m_drawing.dropLinkStart() || narrowSelection())
        return true;
    if (!m_chosen)
        return false;
    choose(std::nullopt);
    return true;
}

void SudokuWorkspace::press(Press press)
{
    if (const std::optional<Digit> digit = digitOf(press.control))
        return pressDigit(*digit, press);
    if (const std::optional<Cell> cell = moved(m_board->cursorCell(), press.control))
        return m_board->select(*cell, press.jotting);
    switch (press.control) {
    case Control::ToggleJotting:
        return setTool(static_cast<BoardTool>((indexOf(m_tool) + (press.jotting ? boardToolCount - 1 : 1))
                                              % boardToolCount));
    case Control::Margin:
        return m_board->selectNextMargin();
    case Control::Accept:
        if (isLoaded())
            use(*m_chosen, press.jotting);
        return;
    case Control::SelectAll:
        return select(CellSet::all());
    case Control::SelectAlike:
        return select(cellsLike(m_controller.game().sheet(), m_clues, m_board->cursorCell()));
    case Control::LightTool:
        return toggleTool(BoardTool::Light);
    case Control::TintTool:
        return toggleTool(BoardTool::Tint);
    case Control::LinkTool:
        return toggleTool(BoardTool::Link);
    case Control::LightPairs:
        return togglePairs();
    case Control::DigitFirst:
        return toggleDigitFirst();
    default:
        return;
    }
}

void SudokuWorkspace::pressDigit(Digit digit, Press press)
{
    const bool isPlain = !press.jotting && !m_board->margin();
    if (press.corner)
        write(digit, Tool::Corner);
    else if (isPlain && writingTool() && m_controller.settings().digitFirst())
        choose(digit == m_chosen ? std::nullopt : std::optional(digit));
    else
        use(digit, press.jotting);
}

void SudokuWorkspace::click(const PracticeBoard::Click &click)
{
    const Sheet &sheet = m_controller.game().sheet();
    const std::optional<Digit> digit = sheet.gridOver(m_clues).at(click.cell);
    const bool draws = m_tool == BoardTool::Tint || m_tool == BoardTool::Link;
    const bool isFixed = m_clues.isFilled(click.cell) && m_tool != BoardTool::Colour;
    if (m_controller.isPaused())
        return;
    if (draws && click.mark)
        use(*click.mark, click.isSecondary);
    else if (isLoaded() && !isFixed)
        use(*m_chosen, click.isSecondary);
    else if (click.isDouble)
        select(click.mark ? sheet.cellsMarked(*click.mark) : cellsLike(sheet, m_clues, click.cell));
    else if (m_tool == BoardTool::Light && (digit || click.mark))
        choose(digit ? digit : click.mark);
}

void SudokuWorkspace::use(Digit digit, bool isSecondary)
{
    const Turn turn = isSecondary ? Turn::Backwards : Turn::Forwards;
    if (m_board->margin())
        write(digit, Tool::Centre);
    else if (m_tool == BoardTool::Tint)
        m_drawing.tint(m_board->selection(), digit, turn);
    else if (m_tool == BoardTool::Link)
        m_drawing.link({m_board->cursorCell(), digit}, turn);
    else if (isSecondary || writingTool())
        write(digit, isSecondary ? Tool::Centre : *writingTool());
    else
        choose(digit == m_chosen ? std::nullopt : std::optional(digit));
}

void SudokuWorkspace::write(Digit digit, Tool tool)
{
    if (const std::optional<Unit> line = m_board->margin())
        return m_controller.writeMargin(*line, digit);
    // Nobody means to enter one digit in several cells.
    const CellSet cells = m_board->selection();
    m_controller.write(cells, tool == Tool::Digit && cells.size() > 1 ? Tool::Centre : tool, digit);
}

void SudokuWorkspace::erase()
{
    const Sheet &sheet = m_controller.game().sheet();
    if (const std::optional<Unit> line = m_board->margin())
        m_controller.writeMargin(*line, std::nullopt);
    else if (m_tool == BoardTool::Tint)
        m_controller.edit(withoutTints(sheet, m_board->selection()));
    else if (m_tool == BoardTool::Link)
        m_controller.edit(withoutLinks(sheet, m_board->selection()));
    else
        m_controller.erase(m_board->selection(), writingTool().value_or(Tool::Digit));
}

void SudokuWorkspace::point(std::optional<Digit> digit)
{
    m_toolbox->keypad().setPointed(digit);
}

void SudokuWorkspace::choose(std::optional<Digit> digit)
{
    m_chosen = digit;
    // A hint has the board's lights to itself.
    if (digit && m_tool == BoardTool::Light)
        m_controller.ladder().close();
    showAids();
    announce(*m_board, digit ? tr("%1 chosen").arg(digit->value()) : tr("No digit chosen"));
}

void SudokuWorkspace::select(CellSet cells)
{
    // Which cells are alike would tell of a board that is covered.
    if (m_controller.isPaused())
        return;
    m_board->setSelection(m_board->cursorCell(), cells, std::nullopt);
    const int count = cells.size();
    announce(*m_board, tr("%n cell(s) selected", nullptr, count));
}

void SudokuWorkspace::setTool(BoardTool tool)
{
    if (writingTool())
        m_previousTool = m_tool;
    m_tool = tool;
    m_drawing.dropLinkStart();
    showAids();
    announce(*m_board, (SudokuToolbox::nameOf(tool) + u'\n' + tip()).trimmed());
}

void SudokuWorkspace::toggleTool(BoardTool tool)
{
    setTool(tool == m_tool ? m_previousTool : tool);
}

void SudokuWorkspace::togglePairs()
{
    Settings &settings = m_controller.settings();
    settings.setLightPairs(!settings.lightPairs());
    showAids();
    announce(*m_board, settings.lightPairs() ? tr("Cells with two marks are lit")
                                             : tr("Cells with two marks are not lit"));
}

void SudokuWorkspace::toggleDigitFirst()
{
    Settings &settings = m_controller.settings();
    settings.setDigitFirst(!settings.digitFirst());
    m_chosen.reset();
    showAids();
    announce(*m_board, settings.digitFirst() ? tr("Digit first") : tr("Cell first"));
}

std::optional<Tool> SudokuWorkspace::writingTool() const
{
    return m_tool <= BoardTool::Colour ? std::optional(static_cast<Tool>(m_tool)) : std::nullopt;
}

bool SudokuWorkspace::isLoaded() const
{
    return m_chosen && writingTool() && m_controller.settings().digitFirst();
}

} // namespace sudoduel
