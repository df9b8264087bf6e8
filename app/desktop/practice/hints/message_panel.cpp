#include "app/desktop/practice/hints/message_panel.h"

#include "app/desktop/kit/access/announcement.h"
#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/text.h"

#include <QScrollArea>
#include <QScrollBar>

namespace sudoduel {

MessagePanel::MessagePanel()
    : m_title(new Text({}, 1.15, theme().cursor))
    , m_body(Text::paragraph())
    , m_scroll(new QScrollArea)
    , m_buttons{new Button, new Button}
{
    m_scroll->setWidget(m_body);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_scroll->viewport()->setAutoFillBackground(false);
    m_body->setAutoFillBackground(false);
    for (std::size_t index = 0; index < m_buttons.size(); ++index) {
        m_buttons[index]->accented(theme().hintShade)->onClick(this, [this, index] { take(index); });
        m_buttons[index]->setFocusPolicy(Qt::TabFocus);
    }
    setLayout(column({m_title, {m_scroll, 1}, row({{m_buttons[0], 1}, {m_buttons[1], 1}})}));
}

void MessagePanel::setMessage(const Message &message, const std::vector<Offer> &offers)
{
    const QString body = message.paragraphs.join(u'\n');
    if (message.title != m_title->text() || body != m_body->text()) {
        retractAnnouncements(*this);
        announce(*this, message.title + u'\n' + body);
    }
    m_title->setText(message.title);
    m_body->setText(body);
    m_scroll->verticalScrollBar()->setValue(0);
    m_offers = offers;
    for (std::size_t index = 0; index < m_buttons.size(); ++index) {
        m_buttons[index]->setVisible(index < offers.size());
        m_buttons[index]->setText(index < offers.size() ? offers[index].text : QString());
    }
}

void MessagePanel::takeFirstOffer()
{
    take(0);
}

void MessagePanel::scrollByPages(int pages)
{
    QScrollBar *bar = m_scroll->verticalScrollBar();
    bar->setValue(bar->value() + pages * bar->pageStep());
}

void MessagePanel::take(std::size_t index)
{
    // A copy, because the action is likely to replace the offers.
    if (const std::function<void()> action = index < m_offers.size() ? m_offers[index].action : nullptr)
        action();
}

} // namespace sudoduel
