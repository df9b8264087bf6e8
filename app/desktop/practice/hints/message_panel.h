#pragma once

#include "app/desktop/practice/hints/message.h"

#include <QWidget>

#include <functional>

class QBoxLayout;

namespace sudoduel {

class Button;
class ReasoningView;
class Text;

/// A title, text that scrolls if it must, and up to two things to do about it.
class MessagePanel : public QWidget
{
    Q_OBJECT

public:
    struct Offer
    {
        /// With none it has no button, and only takeFirstOffer() takes it.
        QString text;
        std::function<void()> action;
    };

    MessagePanel();

    /// For buttons that outlast the messages.
    void addBesideTitle(QWidget *widget);
    void addBesideOffers(QWidget *widget);
    ReasoningView &body() const { return *m_body; }

    /// A screen reader says the message, unless it is the one already on show.
    void setMessage(const Message &message, const std::vector<Offer> &offers = {});
    /// For one that was set while the panel was hidden.
    void sayMessage();
    void focusFirstOffer();
    bool hasOffer() const { return !m_offers.empty(); }
    /// Does what the first button does, if there is one.
    void takeFirstOffer();
    /// Walks a chain instead, if the message has one.
    void scrollByPages(int pages);

private:
    void take(std::size_t index);

    Text *m_title;
    ReasoningView *m_body;
    QBoxLayout *m_titleRow;
    QBoxLayout *m_offerRow;
    Button *m_nextLink;
    Message m_message;
    std::array<Button *, 2> m_buttons{};
    std::vector<Offer> m_offers;
};

} // namespace sudoduel
