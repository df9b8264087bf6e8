#include "app/desktop/replays/replays_screen.h"

#include "app/desktop/kit/access/announcement.h"
#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/list_view.h"
#include "app/desktop/kit/widgets/text.h"
#include "app/desktop/replays/replay_list.h"

namespace sudoduel {

ReplaysScreen::ReplaysScreen(const QString &folder, const QString &current)
    : m_error(Text::paragraph({}, theme().error))
{
    auto *list = new ListView(tr("Looking for replays…"));
    auto *replays = new ReplayList(folder, list);
    list->setAccessibleName(tr("Replays"));
    // Otherwise the view would ask for every row, and so read every file.
    list->setUniformRowHeights(true);
    list->setModel(replays);
    list->setHeaderHidden(false);
    list->setColumnShares({4, 8, 5});
    connect(list, &ListView::activated, this,
            [this, replays](const QModelIndex &index) { emit chosen(replays->pathAt(index.row())); });

    // Above the list, where the arrows reach it without passing every row.
    Button *open = (new Button(tr("Open a file…")))->onClick(this, &ReplaysScreen::openRequested);
    setContent(column({row({{new Text(tr("Replays"), 2.8), 1},
                            open,
                            (new Button(tr("Back")))->onClick(this, &Screen::backRequested)}),
                       {list, 1},
                       m_error}),
               54, list);
    m_error->hide();

    connect(replays, &ReplayList::listed, this, [this, list, replays, open, current] {
        list->setEmptyText(tr("Every match that you play is saved, and will be listed here."));
        list->setCurrentIndex(replays->index(replays->rowOf(current), 0));
        list->scrollTo(list->currentIndex());
        if (!list->currentIndex().isValid() && focusWidget() == list)
            open->setFocus();
    });
}

void ReplaysScreen::setError(const QString &error)
{
    m_error->setText(error);
    m_error->show();
    announce(*this, error);
}

} // namespace sudoduel
