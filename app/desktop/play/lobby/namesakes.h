#pragma once

#include <QStringList>

namespace sudoduel {

/// A name in a list, and what sets its bearer apart from others of that name.
struct ListedName
{
    QString name;
    QString mark;
};

/// The names in the same order. Those that read alike, whatever their case, have their mark after them.
QStringList tellApart(const QList<ListedName> &names);

} // namespace sudoduel
