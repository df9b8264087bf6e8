#pragma once

#include <QAccessible>

class QWidget;

namespace sudoduel {

/// Whether a screen reader or the like is listening. Ask before doing any work on its behalf.
bool isAssisted();

/// Says what a self-painted widget is; without it, screen readers skip the widget as mere layout.
/// Call it before naming or showing the widget, because Qt keeps the first answer that it gets.
void setAccessibleRole(QWidget &widget, QAccessible::Role role);

} // namespace sudoduel
