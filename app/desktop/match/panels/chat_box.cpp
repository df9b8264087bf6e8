#include "app/desktop/match/panels/chat_box.h"

#include "app/desktop/kit/access/announcement.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/list_view.h"
#include "net/wire/limits.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QStyledItemDelegate>

namespace sudoduel {
namespace {

/// A tree view asks for a row's height without saying how wide the row is, so no line would wrap.
class WrappingDelegate final : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        QStyleOptionViewItem sized = option;
        sized.rect = static_cast<const ListView *>(parent())->viewport()->rect();
        return QStyledItemDelegate::sizeHint(sized, index);
    }
};

class ChatInput final : public QLineEdit
{
protected:
    void keyPressEvent(QKeyEvent *event) override
    {
        const bool sends =
            (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && !text().isEmpty();
        QLineEdit::keyPressEvent(event);
        if (sends)
            event->accept();
    }
};

} // namespace

ChatBox::ChatBox(QAbstractItemModel &lines, const QString &prompt)
{
    auto *log = new ListView(tr("Nothing has been said yet."));
    log->setAccessibleName(tr("Chat"));
    log->setModel(&lines);
    connect(&lines, &QAbstractItemModel::dataChanged, log,
            [log](const QModelIndex &line) { announce(*log, line.data().toString()); });
    log->setWordWrap(true);
    log->setItemDelegate(new WrappingDelegate(log));
    connect(log->header(), &QHeaderView::sectionResized, log, &ListView::doItemsLayout, Qt::QueuedConnection);
    log->setSelectionMode(ListView::NoSelection);
    log->setFocusPolicy(Qt::NoFocus);
    log->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    log->scrollToBottom();
    connect(&lines, &QAbstractItemModel::dataChanged, log, &ListView::scrollToBottom, Qt::QueuedConnection);

    auto *input = new ChatInput;
    input->setPlaceholderText(prompt);
    input->setAccessibleName(tr("Chat"));
    input->setMaxLength(limits::chatLength);
    connect(input, &QLineEdit::returnPressed, this, [this, input] {
        emit said(input->text());
        input->clear();
    });
    setLayout(column({{log, 1}, input}));
    setFocusProxy(input);
}

void ChatBox::offerAgain(const QString &text)
{
    if (auto *input = findChild<QLineEdit *>(); input->text().isEmpty())
        input->setText(text);
}

void ChatBox::setPrompt(const QString &prompt)
{
    findChild<QLineEdit *>()->setPlaceholderText(prompt);
}

} // namespace sudoduel
