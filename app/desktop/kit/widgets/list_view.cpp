#include "app/desktop/kit/widgets/list_view.h"

#include "app/desktop/kit/look/painting.h"

#include <QHeaderView>
#include <QKeyEvent>

#include <numeric>

namespace sudoduel {

ListView::ListView(const QString &emptyText)
    : m_emptyText(emptyText)
{
    setFrameShape(NoFrame);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setEditTriggers(NoEditTriggers);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    header()->setSectionResizeMode(QHeaderView::Fixed);
    header()->setMinimumSectionSize(0);
    header()->viewport()->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_Hover);
}

void ListView::setEmptyText(const QString &text)
{
    if (std::exchange(m_emptyText, text) != text)
        viewport()->update();
}

void ListView::setColumnShares(const QList<int> &shares)
{
    m_shares = shares;
    const int total = std::reduce(shares.begin(), shares.end());
    for (int index = 0; index < shares.size(); ++index)
        setColumnWidth(index, viewport()->width() * shares[index] / total);
}

void ListView::paintEvent(QPaintEvent *event)
{
    {
        ChalkPainter painter(viewport());
        paintBox(painter, viewport()->rect(), 0.55 * em(this), theme().recess,
                 hasFocus() ? chalkPen(theme().cursor, 0.08 * em(this)) : QPen(Qt::NoPen));
        if (!model() || model()->rowCount() == 0)
            paintParagraph(painter, inset(viewport()->rect(), em(this)), m_emptyText, font(),
                           theme().dimChalk, Qt::AlignCenter);
    }
    QTreeView::paintEvent(event);
}

void ListView::resizeEvent(QResizeEvent *event)
{
    QTreeView::resizeEvent(event);
    setColumnShares(m_shares);
}

void ListView::keyPressEvent(QKeyEvent *event)
{
    // At its edges the arrows lead out of the list.
    const int key = event->key();
    const bool atTop = !indexAbove(currentIndex()).isValid();
    const bool atBottom = !indexBelow(currentIndex()).isValid();
    if (key == Qt::Key_Left || key == Qt::Key_Right || (key == Qt::Key_Up && atTop)
        || (key == Qt::Key_Down && atBottom))
        event->ignore();
    else
        QTreeView::keyPressEvent(event);
}

void ListView::changeEvent(QEvent *event)
{
    // Headers take their font from the platform's theme unless they are given one.
    if (event->type() == QEvent::FontChange)
        header()->setFont(readingFont(0.9 * em(this)));
    QTreeView::changeEvent(event);
}

} // namespace sudoduel
