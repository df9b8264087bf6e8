#pragma once

#include "app/desktop/kit/screens/screen.h"
#include "app/desktop/practice/collection.h"

namespace sudoduel {

/// The puzzles of one file, to pick from. Only the Sudokus on show are ever graded.
class CollectionScreen : public Screen
{
    Q_OBJECT

public:
    CollectionScreen(const QString &name, std::shared_ptr<const Collection> records, int current);

signals:
    void chosen(int index);
};

} // namespace sudoduel
