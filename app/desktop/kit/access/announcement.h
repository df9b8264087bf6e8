#pragma once

#include <QString>

class QWidget;

namespace sudoduel {

/// Has a screen reader say `text`, without moving the focus or drawing anything. Does nothing if none
/// is listening, if `source` is not on show, or if the text is empty.
void announce(QWidget &source, const QString &text);

/// The last few announcements stay in the accessible tree, because readers fetch their text later.
/// This takes away those of `source`, when they are out of date or tell of something now hidden.
void retractAnnouncements(const QWidget &source);

} // namespace sudoduel
