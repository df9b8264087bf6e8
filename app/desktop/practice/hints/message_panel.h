#pragma once

#include "app/desktop/practice/hints/message.h"

#include <QWidget>

#include <functional>

class QScrollArea;

namespace sudoduel {

class Button;
class Text;

/// A title, text that scrolls if it must, and up to two things to do about it.
class MessagePanel : public QWidget
{
    Q_OBJECT

public:
    struct Offer
    {
        QString text;
        std::function<void()> action;
    };

    MessagePanel();

    /// A screen reader says the message, unless it is the one already on show.
    void setMessage(const Message &message, const std::vector<Offer> &offers = {});
    bool hasOffer() const { return !m_offers.empty(); }
    /// Does what the first button does, if there is one.
    void takeFirstOffer();
    void scrollByPages(int pages);

private:
    void take(std::size_t index);

    Text *m_title;
    Text *m_body;
    QScrollArea *m_scroll;
    std::array<Button *, 2> m_buttons{};
    std::vector<Offer> m_offers;
};

} // namespace sudoduel
