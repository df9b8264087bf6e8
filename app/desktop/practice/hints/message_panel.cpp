#include "app/desktop/practice/hints/message_panel.h"

#include "app/desktop/kit/access/announcement.h"
#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/text.h"
#include "app/desktop/practice/hints/reasoning_view.h"

namespace sudoduel {

MessagePanel::MessagePanel()
    : m_title(new Text({}, 1.15, theme().cursor))
    , m_body(new ReasoningView)
    , m_titleRow(row({{m_title, 1}}))
    , m_offerRow(row({}))
    , m_nextLink(new Button(tr("Next link")))
    , m_buttons{new Button, new Button}
{
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    for (std::size_t index = 0; index < m_buttons.size(); ++index) {
        m_buttons[index]->accented(theme().hintShade)->onClick(this, [this, index] { take(index); });
        m_buttons[index]->setFocusPolicy(Qt::TabFocus);
        m_offerRow->addWidget(m_buttons[index], 1);
    }
    m_nextLink->onClick(this, [this] { m_body->advance(1); })->setFocusPolicy(Qt::TabFocus);
    m_offerRow->addWidget(m_nextLink, 1);
    setLayout(column({m_titleRow, {m_body, 1}, m_offerRow}));
}

void MessagePanel::addBesideTitle(QWidget *widget)
{
    m_titleRow->addWidget(widget);
}

void MessagePanel::addBesideOffers(QWidget *widget)
{
    m_offerRow->addWidget(widget, 1);
}

void MessagePanel::setMessage(const Message &message, const std::vector<Offer> &offers)
{
    if (std::exchange(m_message, message) != message)
        sayMessage();
    m_title->setText(message.title);
    m_body->setMessage(message);
    m_nextLink->setVisible(m_body->hasChain());
    m_offers = offers;
    for (std::size_t index = 0; index < m_buttons.size(); ++index) {
        m_buttons[index]->setText(index < offers.size() ? offers[index].text : QString());
        m_buttons[index]->setHidden(m_buttons[index]->text().isEmpty());
    }
}

void MessagePanel::sayMessage()
{
    retractAnnouncements(*this);
    retractAnnouncements(*m_body);
    announce(*this, m_message.title + u'\n' + m_message.paragraphs.join(u'\n'));
}

void MessagePanel::focusFirstOffer()
{
    m_buttons.front()->setFocus();
}

void MessagePanel::takeFirstOffer()
{
    take(0);
}

void MessagePanel::scrollByPages(int pages)
{
    m_body->advance(pages);
}

void MessagePanel::take(std::size_t index)
{
    // A copy, because the action is likely to replace the offers.
    if (const std::function<void()> action = index < m_offers.size() ? m_offers[index].action : nullptr)
        action();
}

} // namespace sudoduel
