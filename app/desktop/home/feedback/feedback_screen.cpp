#include "app/desktop/home/feedback/feedback_screen.h"

#include "app/desktop/kit/access/announcement.h"
#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/text.h"
#include "net/wire/friend_limits.h"
#include "net/wire/text.h"

#include <QLineEdit>
#include <QPlainTextEdit>

namespace sudoduel {

FeedbackScreen::FeedbackScreen()
    : m_field(new QLineEdit)
    , m_caption(Text::paragraph({}, theme().dimChalk))
    , m_preview(new QPlainTextEdit)
    , m_note(Text::paragraph())
    , m_send((new Button)->accented(theme().tiers[0])->onClick(this, &FeedbackScreen::submit))
{
    const QString question = tr("What did you like, and what went wrong?");
    m_field->setAccessibleName(question);
    m_field->setMaxLength(limits::feedbackLength);
    m_preview->setAccessibleName(tr("What will be sent"));
    m_preview->setReadOnly(true);
    m_preview->setFocusPolicy(Qt::NoFocus);
    m_preview->setFrameShape(QFrame::NoFrame);
    connect(m_field, &QLineEdit::textChanged, this, &FeedbackScreen::edited);
    connect(m_field, &QLineEdit::textEdited, m_note, &Text::clear);
    // Not straight to sending, so that the preview is seen first.
    connect(m_field, &QLineEdit::returnPressed, m_send, qOverload<>(&QWidget::setFocus));
    setContent(column({titleRow(tr("Send feedback")),
                       new Text(question, 1.15),
                       m_field,
                       gap(0.2),
                       m_caption,
                       {m_preview, 1},
                       m_note,
                       m_send}),
               50, m_field);
}

QString FeedbackScreen::words() const
{
    return tidyLine(m_field->text(), limits::feedbackLength);
}

void FeedbackScreen::setPreview(const QString &text)
{
    m_preview->setPlainText(text);
    m_send->setAccessibleDescription(m_caption->text() + u' ' + text);
}

void FeedbackScreen::setDestination(const std::optional<QString> &lobby)
{
    m_send->setText(lobby ? tr("Send") : tr("Save as a file"));
    m_caption->setText(
        lobby ? tr("Whoever runs the lobby %1 gets exactly this: your name and key, the game's version, and "
                   "your words.")
                    .arg(*lobby)
              : tr("No lobby can take it, so it becomes a file for whoever gave you the game. It holds "
                   "exactly this:"));
}

void FeedbackScreen::setWaiting(bool waiting)
{
    m_field->setReadOnly(waiting);
    if (waiting)
        tell(tr("Sending…"), theme().dimChalk);
}

void FeedbackScreen::showProblem(const QString &problem)
{
    tell(problem, theme().cursor);
}

void FeedbackScreen::showDone(const QString &outcome)
{
    m_field->clear();
    m_field->setFocus();
    tell(outcome, theme().tiers[0]);
}

void FeedbackScreen::submit()
{
    if (m_field->isReadOnly())
        return;
    if (!words().isEmpty())
        return emit submitted();
    m_field->setFocus();
    showProblem(tr("Write a few words first."));
}

void FeedbackScreen::tell(const QString &note, const QColor &colour)
{
    m_note->setText(note);
    m_note->setColour(colour);
    announce(*this, note);
}

} // namespace sudoduel
