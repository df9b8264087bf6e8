#pragma once

#include "app/desktop/screens/screen.h"
#include "app/files/statistics.h"

namespace sudoduel {

class StatisticsScreen : public Screen
{
    Q_OBJECT

public:
    explicit StatisticsScreen(const Statistics &statistics);
};

} // namespace sudoduel
