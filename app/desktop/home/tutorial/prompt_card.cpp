#include "app/desktop/home/tutorial/prompt_card.h"

#include "app/desktop/home/ladder/portraits.h"
#include "app/desktop/kit/access/announcement.h"
#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/picture.h"
#include "app/desktop/kit/widgets/text.h"

#include <QEvent>

namespace sudoduel {
namespace {

Text *largeParagraph(const QColor &colour)
{
    auto *paragraph = new Text({}, 1.2, colour);
    paragraph->setWordWrap(true);
    paragraph->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    return paragraph;
}

} // namespace

PromptCard::PromptCard(QWidget &screen, QWidget &board, const QString &skipKey)
    : QWidget(&screen)
    , m_board(board)
    , m_title(new Text({}, 1.7))
    , m_text(largeParagraph(theme().chalk))
    , m_instruction(largeParagraph(theme().cursor))
    , m_content(new QWidget(this))
{
    Button *skip = (new Button(tr("Skip (%1)").arg(skipKey)))->onClick(this, &PromptCard::skipRequested);
    skip->setFocusPolicy(Qt::NoFocus);
    auto *coach = new Picture({3.2, 3.2}, [](QPainter &painter, const QRectF &area, double) {
        paintPortrait(painter, area, portrait::coach(), theme().hintShade);
    });
    coach->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    QLayout *layout = column({row({coach, {m_title, 1}}), m_text, m_instruction, row({Stretch{}, skip})});
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    m_content->setLayout(layout);
    board.installEventFilter(this);
    board.parentWidget()->installEventFilter(this);
}

void PromptCard::setPrompt(const Prompt &prompt)
{
    QStringList news;
    for (const auto &[label, text] :
         {std::pair{m_title, prompt.title}, {m_text, prompt.text}, {m_instruction, prompt.instruction}}) {
        if (label->text() != text)
            news.append(text);
        label->setText(text);
    }
    if (news.isEmpty())
        return;
    m_instruction->setVisible(!prompt.instruction.isEmpty());
    place();
    announce(*this, news.join(u'\n').trimmed());
}

void PromptCard::keepClearOf(const QList<QRect> &areas)
{
    if (std::exchange(m_clear, areas) != areas)
        place();
}

bool PromptCard::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::Move)
        place();
    return false;
}

void PromptCard::place()
{
    const int margin = ems(this, 0.9);
    const int inner = m_board.width() - 2 * margin;
    m_content->layout()->invalidate();
    m_content->setGeometry(margin, margin, inner, m_content->heightForWidth(inner));
    const QSize size = m_content->size() + 2 * QSize(margin, margin);
    const QPoint origin = m_board.mapTo(parentWidget(), QPoint());
    const auto cardAt = [&](int top) {
        const int lowest = parentWidget()->height() - size.height();
        return QRect({origin.x(), std::max(std::min(origin.y() + top, lowest), 0)}, size);
    };
    QList<QRect> places{cardAt(0)};
    for (const QRect &area : std::as_const(m_clear))
        places << cardAt(area.bottom() + 1) << cardAt(area.top() - size.height());
    setGeometry(std::ranges::min(places, {}, [&](const QRect &card) {
        return std::ranges::count_if(
            m_clear, [&](const QRect &area) { return card.intersects(area.translated(origin)); });
    }));
}

void PromptCard::paintEvent(QPaintEvent *)
{
    ChalkPainter painter(this);
    paintBox(painter, rect(), 0.8 * em(this), theme().plate, chalkPen(theme().hintShade, 0.22 * em(this)));
}

} // namespace sudoduel
