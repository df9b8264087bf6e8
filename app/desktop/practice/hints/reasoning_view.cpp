#include "app/desktop/practice/hints/reasoning_view.h"

#include "app/desktop/kit/access/announcement.h"
#include "app/desktop/kit/look/painting.h"
#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/text.h"

#include <QScrollBar>

namespace sudoduel {
namespace {

/// A link's number and its sentence, which wraps.
class LinkRow final : public Button
{
public:
    explicit LinkRow(int number)
        : m_number(number)
    {
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        policy.setHeightForWidth(true);
        setSizePolicy(policy);
    }

    QSize sizeHint() const override { return {ems(this, 10), ems(this, 1.9)}; }

    int heightForWidth(int width) const override
    {
        const QRect room(0, 0, width - ems(this, indent + padding) - 3, 0);
        return QFontMetrics(readingFont(em(this))).boundingRect(room, Qt::TextWordWrap, text()).height()
               + ems(this, 2 * padding) + 2;
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        ChalkPainter painter(this);
        const double unit = em(this);
        if (isChecked() || hasFocus())
            paintFrame(painter, isChecked() ? theme().cursor : QColor());
        else
            paintBox(painter, rect(), 0.55 * unit, faded(theme().chalk, underMouse() ? 0.1 : 0.04));
        paintLine(painter, mirroredIn(this, QRectF(0, 0, indent * unit, height())), QString::number(m_number),
                  textFont(unit), theme().cursor);
        paintParagraph(painter,
                       mirroredIn(this, QRectF(rect()).adjusted(indent * unit, 0, -padding * unit, 0)),
                       text(), readingFont(unit), theme().chalk, Qt::AlignLeft | Qt::AlignVCenter);
    }

private:
    // In em.
    static constexpr double indent = 1.8;
    static constexpr double padding = 0.2;

    int m_number;
};

void showParagraphs(Text &text, const QStringList &paragraphs)
{
    text.setText(paragraphs.join(u'\n'));
    text.setHidden(paragraphs.isEmpty());
}

} // namespace

ReasoningView::ReasoningView()
    : m_opening(Text::paragraph())
    , m_list(column({}))
    , m_conclusion(Text::paragraph({}, theme().error))
    , m_legend(Text::paragraph({}, theme().dimChalk))
{
    auto *content = new QWidget;
    // The conclusion comes first, or a long chain would push it out of sight.
    content->setLayout(column({m_opening, m_conclusion, m_list, m_legend, Stretch()}));
    m_list->setSpacing(3);
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    viewport()->setAutoFillBackground(false);
    content->setAutoFillBackground(false);
}

void ReasoningView::setMessage(const Message &message)
{
    if (message == m_message)
        return;
    m_message = message;
    const qsizetype all = message.paragraphs.size();
    const qsizetype legend = message.conclusion.count > 0 ? message.conclusion.end() : all;
    const qsizetype opening = hasChain() ? message.links.first : legend - message.conclusion.count;
    showParagraphs(*m_opening, paragraphsOf({0, opening}));
    showLinks();
    showParagraphs(*m_conclusion, paragraphsOf(message.conclusion));
    showParagraphs(*m_legend, paragraphsOf({legend, all - legend}));
    // Now, or a repaint that is already on its way would cut the new text to the old one's size.
    widget()->layout()->activate();
    verticalScrollBar()->setValue(0);
    walkTo(std::nullopt);
}

void ReasoningView::walkTo(std::optional<int> link)
{
    if (link < 0 || link >= m_message.links.count)
        link.reset();
    const bool moves = std::exchange(m_link, link) != link;
    markLink();
    if (!moves)
        return;
    if (link) {
        const bool isLast = *link + 1 == m_message.links.count;
        ensureWidgetVisible(m_rows[*link], 0, 0);
        retractAnnouncements(*this);
        announce(*this, m_rows[*link]->text() + (isLast ? u'\n' + m_conclusion->text() : QString()));
    }
    emit walked(link);
}

void ReasoningView::advance(int steps)
{
    QScrollBar *bar = verticalScrollBar();
    // What follows a chain may be longer than a page, and is read before the walk begins again.
    const bool readsOn =
        !m_link && steps > 0 && bar->value() >= m_legend->y() && bar->value() < bar->maximum();
    if (!hasChain() || readsOn)
        return bar->setValue(bar->value() + steps * bar->pageStep());
    walkTo(m_link.value_or(steps > 0 ? -1 : static_cast<int>(m_message.links.count)) + steps);
    if (!m_link)
        bar->setValue(steps > 0 ? m_legend->y() : 0);
}

QStringList ReasoningView::paragraphsOf(Message::Part part) const
{
    return m_message.paragraphs.mid(part.first, part.count);
}

void ReasoningView::showLinks()
{
    const QStringList sentences = paragraphsOf(m_message.links);
    while (std::ssize(m_rows) < sentences.size()) {
        const auto index = static_cast<int>(m_rows.size());
        m_rows.push_back(new LinkRow(index + 1));
        m_rows.back()->onClick(this, [this, index] { walkTo(m_link == index ? -1 : index); });
        m_list->addWidget(m_rows.back());
    }
    for (int index = 0; index < std::ssize(m_rows); ++index) {
        m_rows[index]->setText(sentences.value(index));
        m_rows[index]->setVisible(index < sentences.size());
    }
}

void ReasoningView::markLink()
{
    for (int index = 0; index < std::ssize(m_rows); ++index)
        m_rows[index]->setChecked(index == m_link);
}

} // namespace sudoduel
