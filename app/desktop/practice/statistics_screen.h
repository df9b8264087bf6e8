#pragma once

#include "app/desktop/kit/screens/screen.h"
#include "app/files/statistics.h"

namespace sudoduel {

class StatisticsScreen : public Screen
{
    Q_OBJECT

public:
    /// Starts with that kind and size.
    StatisticsScreen(const Statistics &statistics, const PuzzleChoice &choice);

private:
    static QList<QStringList> rowsOf(const Statistics &statistics, PuzzleChoice choice);
};

} // namespace sudoduel
