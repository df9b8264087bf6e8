#pragma once

#include "app/desktop/kit/screens/screen.h"

class QLineEdit;
class QPlainTextEdit;

namespace sudoduel {

class Text;

/// A field for the player's words, and under it everything that would leave the game with them.
class FeedbackScreen : public Screen
{
    Q_OBJECT

public:
    FeedbackScreen();

    QString words() const;
    void setPreview(const QString &text);
    /// The name of the lobby that it would go to; nothing if it would become a file.
    void setDestination(const std::optional<QString> &lobby);
    /// While it waits, nothing can be changed or sent.
    void setWaiting(bool waiting);
    void showProblem(const QString &problem);
    /// Says where it went, and empties the field.
    void showDone(const QString &outcome);

signals:
    void edited();
    void submitted();

private:
    void submit();
    void tell(const QString &note, const QColor &colour);

    QLineEdit *m_field;
    Text *m_caption;
    QPlainTextEdit *m_preview;
    Text *m_note;
    Button *m_send;
};

} // namespace sudoduel
