#include "app/desktop/party/pick_card.h"

#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/table.h"
#include "app/desktop/kit/widgets/text.h"

namespace sudoduel {

PickCard::PickCard(QWidget &under, const QString &title, const QList<QStringList> &rows)
    : Popup(under, {44, 30})
{
    setAccessibleName(title);
    auto *table = new Table(title, {3, 2});
    table->setRows(rows, tr("There is nothing to choose yet."));
    table->setCurrentIndex(table->model()->index(0, 0));
    connect(table, &Table::chosen, this, [this](int row) {
        dismiss();
        emit chosen(row);
    });
    Button *cancel = (new Button(tr("Cancel")))->onClick(this, &Screen::backRequested);
    setContent(column({gap(4), (new Text(title, 2.2))->centred(), {table, 1}, cancel, gap(4)}), 40,
               rows.isEmpty() ? static_cast<QWidget *>(cancel) : table);
    cover();
}

} // namespace sudoduel
