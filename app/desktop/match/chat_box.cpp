#include "app/desktop/match/chat_box.h"

#include "app/desktop/access/announcement.h"
#include "app/desktop/widgets/layouts.h"
#include "app/desktop/widgets/list_view.h"
#include "net/wire/limits.h"
#include <QKeyEvent>
#include <QLineEdit>

namespace sudoduel {
namespace {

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
    log->setSelectionMode(ListView::NoSelection);
    log->setFocusPolicy(Qt::NoFocus);
    log->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    log->scrollToBottom();
    connect(&lines, &QAbstractItemModel::rowsInserted, log, &ListView::scrollToBottom, Qt::QueuedConnection);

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

} // namespace sudoduel
