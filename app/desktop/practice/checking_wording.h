#pragma once

#include "app/desktop/kit/preferences/checking.h"

#include <QCoreApplication>

namespace sudoduel {

class CheckingWording
{
    Q_DECLARE_TR_FUNCTIONS(CheckingWording)

public:
    static QString name(Checking checking);
};

} // namespace sudoduel
