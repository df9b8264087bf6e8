#include "app/desktop/kit/widgets/layouts.h"

#include "app/desktop/kit/look/theme.h"

#include <QWidget>

namespace sudoduel {
namespace {

class Gap final : public QWidget
{
public:
    explicit Gap(double size)
        : m_size(size)
    {
        setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Minimum);
    }

    QSize sizeHint() const override { return {ems(this, m_size), ems(this, m_size)}; }

private:
    double m_size;
};

QBoxLayout *box(QBoxLayout::Direction direction, std::initializer_list<LayoutItem> items)
{
    auto *layout = new QBoxLayout(direction);
    for (const LayoutItem &item : items) {
        if (item.widget)
            layout->addWidget(item.widget, item.share);
        else if (item.layout)
            layout->addLayout(item.layout, item.share);
        else
            layout->addStretch(item.share);
    }
    return layout;
}

} // namespace

QBoxLayout *row(std::initializer_list<LayoutItem> items)
{
    return box(QBoxLayout::LeftToRight, items);
}

QBoxLayout *column(std::initializer_list<LayoutItem> items)
{
    return box(QBoxLayout::TopToBottom, items);
}

QWidget *fitted(QWidget *widget)
{
    widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return widget;
}

QBoxLayout *halves(QLayout *first, QLayout *second)
{
    const auto half = [](QLayout *layout) {
        auto *widget = new QWidget;
        widget->setLayout(layout);
        return LayoutItem(fitted(widget), 1);
    };
    return row({half(first), gap(0.6), half(second)});
}

QWidget *gap(double size)
{
    return new Gap(size);
}

} // namespace sudoduel
