#pragma once

#include <QStringList>

namespace sudoduel {

struct Message
{
    QString title;
    QStringList paragraphs;
};

} // namespace sudoduel
