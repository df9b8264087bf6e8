#include "app/desktop/kit/widgets/text.h"

#include "app/desktop/kit/look/painting.h"

namespace sudoduel {

Text::Text(const QString &text, double size, const QColor &colour)
    : m_size(size)
    , m_colour(colour)
{
    setTextFormat(Qt::PlainText);
    setText(text);
}

Text *Text::caption(const QString &text)
{
    return new Text(text, 0.95, theme().dimChalk);
}

Text *Text::paragraph(const QString &text, const QColor &colour)
{
    auto *paragraph = new Text(text, 1, colour);
    paragraph->setWordWrap(true);
    paragraph->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    return paragraph;
}

Text *Text::centred()
{
    setAlignment(Qt::AlignHCenter | (alignment() & Qt::AlignVertical_Mask));
    return this;
}

void Text::setColour(const QColor &colour)
{
    if (std::exchange(m_colour, colour) != colour)
        update();
}

QSize Text::sizeHint() const
{
    const QFontMetrics metrics(scaledFont());
    const int width = metrics.horizontalAdvance(text()) + 2;
    return {wordWrap() ? std::min(width, ems(this, 10)) : width, metrics.height()};
}

QSize Text::minimumSizeHint() const
{
    return {0, sizeHint().height()};
}

int Text::heightForWidth(int width) const
{
    // A little narrower than it is painted, where a long word may break anywhere.
    const int flags = text().contains(u' ') ? Qt::TextWordWrap : Qt::TextWrapAnywhere;
    const int wrapped =
        QFontMetrics(scaledFont()).boundingRect(QRect(0, 0, width - 2, 0), flags, text()).height();
    return wordWrap() ? wrapped + 2 : sizeHint().height();
}

void Text::paintEvent(QPaintEvent *)
{
    ChalkPainter painter(this);
    if (wordWrap())
        paintParagraph(painter, rect(), text(), scaledFont(), m_colour, alignment());
    else
        paintLine(painter, rect(), text(), scaledFont(), m_colour, alignment());
}

QFont Text::scaledFont() const
{
    return m_size >= headingSize ? headingFont(m_size * em(this)) : readingFont(m_size * em(this));
}

} // namespace sudoduel
