#include "app/desktop/kit/look/chalk_style.h"

#include "app/desktop/kit/look/painting.h"

#include <QApplication>
#include <QProxyStyle>
#include <QStyleOption>

namespace sudoduel {
namespace {

/// In em.
std::optional<double> scaledMetric(QStyle::PixelMetric metric)
{
    switch (metric) {
    case QStyle::PM_LayoutHorizontalSpacing:
    case QStyle::PM_LayoutVerticalSpacing:
    case QStyle::PM_ScrollBarExtent:
        return 0.6;
    case QStyle::PM_LayoutLeftMargin:
    case QStyle::PM_LayoutTopMargin:
    case QStyle::PM_LayoutRightMargin:
    case QStyle::PM_LayoutBottomMargin:
        return 0;
    case QStyle::PM_ScrollBarSliderMin:
        return 2;
    case QStyle::PM_SliderThickness:
    case QStyle::PM_SliderLength:
        return 1.4;
    case QStyle::PM_FocusFrameHMargin:
        return 0.4;
    default:
        return std::nullopt;
    }
}

void drawSlider(QPainter &painter, const QRectF &area, const QRectF &handle, const QWidget &slider)
{
    const double unit = em(&slider);
    painter.setRenderHint(QPainter::Antialiasing);
    paintBox(painter, QRectF(area.left(), handle.center().y() - 0.2 * unit, area.width(), 0.4 * unit),
             0.2 * unit, faded(theme().chalk, 0.3));
    paintBox(painter, squareAt(handle.center(), 1.2 * unit), 0.6 * unit,
             slider.hasFocus() ? theme().cursor : theme().chalk);
}

class ChalkStyle final : public QProxyStyle
{
public:
    ChalkStyle()
        : QProxyStyle("Fusion")
    {}

    int pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const override
    {
        const std::optional<double> scaled = widget ? scaledMetric(metric) : std::nullopt;
        return scaled ? ems(widget, *scaled) : QProxyStyle::pixelMetric(metric, option, widget);
    }

    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *result) const override
    {
        if (hint == SH_Slider_AbsoluteSetButtons)
            return Qt::LeftButton;
        if (hint == SH_ItemView_ActivateItemOnSingleClick || hint == SH_ItemView_ShowDecorationSelected)
            return 1;
        return QProxyStyle::styleHint(hint, option, widget, result);
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &size,
                           const QWidget *widget) const override
    {
        const QSize plain = QProxyStyle::sizeFromContents(type, option, size, widget);
        if (widget && type == CT_LineEdit)
            return {std::min(plain.width(), ems(widget, 8)), ems(widget, 2.4)};
        return widget && type == CT_ItemViewItem ? plain + QSize(0, ems(widget, 0.6)) : plain;
    }

    QRect subElementRect(SubElement element, const QStyleOption *option, const QWidget *widget) const override
    {
        if (widget && element == SE_LineEditContents)
            return option->rect.adjusted(ems(widget, 0.6), 0, -ems(widget, 0.6), 0);
        return QProxyStyle::subElementRect(element, option, widget);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        const bool focused = option->state.testFlag(State_HasFocus);
        const bool isFocusedItem = element == PE_PanelItemViewItem && option->state.testFlag(State_Selected);
        if (element == PE_FrameFocusRect || element == PE_PanelItemViewRow)
            return;
        if (!widget || (element != PE_PanelLineEdit && element != PE_PanelItemViewItem))
            return QProxyStyle::drawPrimitive(element, option, painter, widget);

        const PainterScope scope(*painter);
        painter->setRenderHint(QPainter::Antialiasing);
        if (element == PE_PanelLineEdit) {
            paintBox(*painter, option->rect, 0.5 * em(widget), theme().recess,
                     focused ? chalkPen(theme().cursor, 0.12 * em(widget))
                             : chalkPen(faded(theme().dimChalk, 0.6), 0.06 * em(widget)));
        } else if (isFocusedItem && widget->hasFocus()) {
            painter->fillRect(option->rect, faded(theme().cursor, 0.22));
        } else if (isFocusedItem || option->state.testFlag(State_MouseOver)) {
            painter->fillRect(option->rect, faded(theme().chalk, 0.08));
        }
    }

    void drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                     const QWidget *widget) const override
    {
        if (element != CE_HeaderSection && element != CE_HeaderEmptyArea)
            QProxyStyle::drawControl(element, option, painter, widget);
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                            const QWidget *widget) const override
    {
        if (widget && control == CC_Slider)
            return drawSlider(*painter, option->rect,
                              subControlRect(control, option, SC_SliderHandle, widget), *widget);
        if (control != CC_ScrollBar)
            return QProxyStyle::drawComplexControl(control, option, painter, widget);
        const QRectF handle = subControlRect(control, option, SC_ScrollBarSlider, widget);
        const double thickness = std::min(handle.width(), handle.height());
        painter->setRenderHint(QPainter::Antialiasing);
        paintBox(*painter, inset(handle, thickness / 6), thickness / 3, faded(theme().dimChalk, 0.6));
    }

    void polish(QWidget *widget) override
    {
        QProxyStyle::polish(widget);
        if (widget->inherits("QScrollBar"))
            widget->setAttribute(Qt::WA_OpaquePaintEvent, false);
    }
    using QProxyStyle::polish;
};

} // namespace

void applyChalkStyle()
{
    if (!dynamic_cast<ChalkStyle *>(QApplication::style()))
        QApplication::setStyle(new ChalkStyle);
    QPalette palette(theme().boardTop, theme().boardTop);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::HighlightedText})
        palette.setColor(role, theme().chalk);
    palette.setColor(QPalette::ButtonText, theme().dimChalk);
    palette.setColor(QPalette::PlaceholderText, theme().dimChalk);
    palette.setColor(QPalette::Base, theme().boardBottom);
    palette.setColor(QPalette::Highlight, mixed(theme().boardTop, theme().hintShade, 0.3));
    QApplication::setPalette(palette);
}

} // namespace sudoduel
