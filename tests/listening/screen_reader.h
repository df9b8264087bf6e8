#pragma once

#include <QAccessible>
#include <QStringList>

namespace sudoduel::test {

/// What a screen reader has been told since it was last cleared.
struct Heard
{
    QStringList announced;
    QStringList focused;
    QStringList renamedCells;
};

/// A program that names it gets a listening screen reader.
extern Heard heard;

QStringList takeAnnounced();

/// Without the marks of plural forms, whose English comes from a translation.
QString nameOf(const QAccessibleInterface *accessible);
/// Every text of every node, whether on show or not.
QStringList textsUnder(const QAccessibleInterface *node);

} // namespace sudoduel::test
