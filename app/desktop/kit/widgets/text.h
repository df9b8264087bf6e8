#pragma once

#include "app/desktop/kit/look/theme.h"

#include <QLabel>

namespace sudoduel {

/// A label that scales with the window and never reads its text as markup. It is one line that
/// shrinks to fit, unless word wrap is on.
class Text : public QLabel
{
    Q_OBJECT

public:
    /// Sizes are in em; from `headingSize` up, the heading font is used.
    static constexpr double headingSize = 1.8;

    explicit Text(const QString &text = {}, double size = 1, const QColor &colour = theme().chalk);

    static Text *caption(const QString &text = {});
    static Text *paragraph(const QString &text = {}, const QColor &colour = theme().chalk);
    Text *centred();

    void setColour(const QColor &colour);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QFont scaledFont() const;

    double m_size;
    QColor m_colour;
};

} // namespace sudoduel
