#include "app/desktop/practice/collection_screen.h"

#include "app/desktop/kit/look/wording.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/list_view.h"
#include "app/desktop/kit/widgets/picture.h"
#include "app/desktop/kit/widgets/text.h"
#include "app/desktop/practice/puzzle_picture.h"

#include <QAbstractTableModel>

namespace sudoduel {
namespace {

/// A view lays out every row that its model admits to, so a huge file is let in by parts.
constexpr int rowsPerFetch = 2000;

class CollectionModel final : public QAbstractTableModel
{
public:
    CollectionModel(std::shared_ptr<const Collection> records, int needed, QObject *parent)
        : QAbstractTableModel(parent)
        , m_records(std::move(records))
        , m_rows(std::min(needed + rowsPerFetch, total()))
    {}

    int rowCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : m_rows; }
    int columnCount(const QModelIndex &) const override { return 3; }
    bool canFetchMore(const QModelIndex &parent) const override
    {
        return !parent.isValid() && m_rows < total();
    }

    void fetchMore(const QModelIndex &) override
    {
        const int rows = std::min(m_rows + rowsPerFetch, total());
        beginInsertRows({}, m_rows, rows - 1);
        m_rows = rows;
        endInsertRows();
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (role != Qt::DisplayRole)
            return {};
        if (index.column() == 0)
            return QString::number(index.row() + 1);
        const Puzzle puzzle = m_records->puzzleAt(index.row());
        const Grid *clues = puzzle.sudoku();
        // Grading the others would hold the list up.
        if (!clues)
            return index.column() == 1 ? Wording::name(puzzle.kind()) : Wording::size(puzzle.side());
        if (index.column() == 1)
            return CollectionScreen::tr("%n clue(s)", nullptr, clues->filledCells().size());
        QString &grade = m_grades[index.row()];
        if (grade.isEmpty())
            grade = findPuzzleError(*clues) ? CollectionScreen::tr("Cannot be played")
                                            : Wording::name(puzzle.grade());
        return grade;
    }

private:
    int total() const { return m_records->size(); }

    std::shared_ptr<const Collection> m_records;
    int m_rows;
    mutable QHash<int, QString> m_grades;
};

} // namespace

CollectionScreen::CollectionScreen(const QString &name, std::shared_ptr<const Collection> records,
                                   int current)
{
    auto *list = new ListView({});
    list->setAccessibleName(tr("Puzzles"));
    list->setUniformRowHeights(true);
    list->setModel(new CollectionModel(records, current, list));
    list->setColumnShares({2, 4, 4});
    list->setCurrentIndex(list->model()->index(current, 0));
    connect(list, &ListView::activated, this, [this](const QModelIndex &index) { emit chosen(index.row()); });

    const QString count = tr("%1 · %n puzzle(s)", nullptr, records->size()).arg(name);
    auto *preview = new Picture(
        {24, 24}, [list, records = std::move(records)](QPainter &painter, const QRectF &area, double em) {
            paintPuzzle(painter, inset(area, 0.3 * em),
                        records->puzzleAt(std::max(0, list->currentIndex().row())), theme().chalk);
        });
    connect(list->selectionModel(), &QItemSelectionModel::currentChanged, preview,
            qOverload<>(&QWidget::update));
    list->setMouseTracking(true);
    connect(list, &ListView::entered, list, &ListView::setCurrentIndex);
    setContent(column({titleRow(tr("Pick a puzzle")),
                       Text::caption(count),
                       {row({{list, 1}, gap(0.6), {preview, 1}}), 1}}),
               52, list);
}

} // namespace sudoduel
