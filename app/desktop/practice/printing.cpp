#include "app/desktop/practice/printing.h"

#include "app/desktop/kit/look/painting.h"
#include "app/desktop/kit/look/wording.h"
#include "app/desktop/practice/puzzle_picture.h"
#include "core/binary/solver.h"

#include <QBuffer>
#include <QPdfWriter>

namespace sudoduel {
namespace {

constexpr int dotsPerInch = 300;
constexpr double marginMillimetres = 14;

struct PrintText
{
    Q_DECLARE_TR_FUNCTIONS(PrintText)
};

QString gradeToPrint(const Puzzle &puzzle)
{
    Budget budget(stepsForSolving);
    const bool isSound =
        puzzle.binary() ? solveWithin(budget, *puzzle.binary()).count == 1 : puzzle.solution().has_value();
    if (budget.isSpent())
        return PrintText::tr("Not graded");
    return isSound ? Wording::name(puzzle.grade()) : PrintText::tr("No single solution");
}

void printInSlot(QPainter &painter, const QRectF &slot, const Puzzle &puzzle, const QString &number,
                 const QString &grade)
{
    const double side = std::min(slot.width() * 0.92, slot.height() * 0.86);
    const QRectF area(slot.center().x() - side / 2, slot.top() + side * 0.09, side, side);
    const QRectF caption(area.left(), slot.top(), side, side * 0.08);
    paintLine(painter, caption, number, textFont(side * 0.045), Qt::black, Qt::AlignLeft);
    paintLine(painter, caption, puzzle.sudoku() ? grade : Wording::name(puzzle.kind()) + " · " + grade,
              textFont(side * 0.045), Qt::black, Qt::AlignRight);
    paintPuzzle(painter, area, puzzle, Qt::black);
}

QByteArray pagesOf(const std::vector<Puzzle> &puzzles,
                   const std::function<QString(const Puzzle &)> &gradeText)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setTitle(puzzles.empty() ? QString() : Wording::name(puzzles.front().kind()));
    pdf.setCreator("SudoDuel");
    pdf.setResolution(dotsPerInch);
    pdf.setPageSize(QPageSize(QPageSize::A4));
    pdf.setPageMargins(QMarginsF(1, 1, 1, 1) * marginMillimetres, QPageLayout::Millimeter);

    const bool alone = puzzles.size() == 1;
    const QSizeF slot(pdf.width() / (alone ? 1.0 : 2.0), pdf.height() / (alone ? 1.0 : 3.0));
    QPainter painter(&pdf);
    for (int index = 0; index < std::ssize(puzzles); ++index) {
        if (index > 0 && index % 6 == 0)
            pdf.newPage();
        const int row = index % 6 / 2;
        printInSlot(painter, QRectF(QPointF(index % 2 * slot.width(), row * slot.height()), slot),
                    puzzles[index], alone ? QString("SudoDuel") : QString::number(index + 1),
                    gradeText(puzzles[index]));
    }
    painter.end();
    return buffer.data();
}

} // namespace

tl::expected<QByteArray, QString> printPuzzles(const std::vector<Puzzle> &puzzles,
                                               const std::function<void(int)> &onProgress)
{
    if (std::ssize(puzzles) > mostPrintedPuzzles)
        return tl::unexpected(PrintText::tr("A PDF holds at most %1 puzzles.").arg(mostPrintedPuzzles));
    int done = 0;
    return pagesOf(puzzles, [&](const Puzzle &puzzle) {
        QString grade = gradeToPrint(puzzle);
        if (onProgress)
            onProgress(++done);
        return grade;
    });
}

QByteArray printPuzzle(const Puzzle &puzzle, Grade grade)
{
    return pagesOf({puzzle}, [grade](const Puzzle &) { return Wording::name(grade); });
}

} // namespace sudoduel
