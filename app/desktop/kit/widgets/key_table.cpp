#include "app/desktop/kit/widgets/key_table.h"

#include "app/desktop/kit/widgets/text.h"

#include <QGridLayout>

namespace sudoduel {

KeyTable::KeyTable(const KeyMap &keys, const QList<int> &columnShares, const std::function<Rows()> &rows)
{
    auto *grid = new QGridLayout(this);
    const Rows first = rows();
    for (int line = 0; line < first.size(); ++line) {
        for (int place = 0; place < columnShares.size(); ++place) {
            const bool isLabel = place == 0 || first[line].first().isEmpty();
            auto *text = new Text(first[line][place], 1, isLabel ? theme().dimChalk : theme().chalk);
            text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
            grid->addWidget(text, line, place);
            grid->setColumnStretch(place, columnShares[place]);
        }
    }
    connect(&keys, &KeyMap::labelsChanged, this, [grid, rows] {
        const Rows current = rows();
        for (int line = 0; line < grid->rowCount(); ++line) {
            for (int place = 0; place < grid->columnCount(); ++place)
                static_cast<Text *>(grid->itemAtPosition(line, place)->widget())
                    ->setText(current[line][place]);
        }
    });
}

} // namespace sudoduel
