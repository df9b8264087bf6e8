#pragma once

#include <QBoxLayout>

#include <initializer_list>

// Layouts written as nested lists, in the shape that they have on screen.

namespace sudoduel {

/// Empty space that takes its share of what is left.
struct Stretch
{
    int share = 1;
};

/// Converts implicitly, which is its purpose.
struct LayoutItem
{
    // NOLINTBEGIN(google-explicit-constructor)
    LayoutItem(QWidget *content, int stretch = 0)
        : widget(content)
        , share(stretch)
    {}
    LayoutItem(QLayout *content, int stretch = 0)
        : layout(content)
        , share(stretch)
    {}
    LayoutItem(Stretch stretch)
        : share(stretch.share)
    {}
    // NOLINTEND(google-explicit-constructor)

    QWidget *widget = nullptr;
    QLayout *layout = nullptr;
    int share = 0;
};

QBoxLayout *row(std::initializer_list<LayoutItem> items);
QBoxLayout *column(std::initializer_list<LayoutItem> items);
/// Takes only the room that it is given, and asks for none: for text that can shrink.
QWidget *fitted(QWidget *widget);
/// Side by side and equally wide, whatever is in them.
QBoxLayout *halves(QLayout *first, QLayout *second);
/// Empty space of a fixed size in em, both ways.
QWidget *gap(double size);

} // namespace sudoduel
