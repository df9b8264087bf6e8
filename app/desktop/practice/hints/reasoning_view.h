#pragma once

#include "app/desktop/practice/hints/message.h"

#include <QScrollArea>

#include <optional>

class QBoxLayout;

namespace sudoduel {

class Button;
class Text;

/// A message's paragraphs, which scroll if they must. The links of a chain are a numbered list that can be
/// walked; give `link()` to a HintPicture, and the board follows.
class ReasoningView : public QScrollArea
{
    Q_OBJECT

public:
    ReasoningView();

    /// Leaves out the title. A different message starts at the top, with the whole chain.
    void setMessage(const Message &message);

    bool hasChain() const { return m_message.links.count > 0; }
    /// Nothing while the whole chain is shown.
    std::optional<int> link() const { return m_link; }
    /// A screen reader says the link's sentence.
    void walkTo(std::optional<int> link);
    /// To the next link, or back if negative. Past either end is the whole chain. With no chain, it scrolls
    /// by pages.
    void advance(int steps);

signals:
    void walked(std::optional<int> link);

private:
    QStringList paragraphsOf(Message::Part part) const;
    void showLinks();
    void markLink();

    Message m_message;
    std::optional<int> m_link;
    Text *m_opening;
    QBoxLayout *m_list;
    /// Those that the message does not need are hidden.
    std::vector<Button *> m_rows;
    Text *m_conclusion;
    Text *m_legend;
};

} // namespace sudoduel
