#pragma once

#include "app/desktop/kit/screens/popup.h"
#include "net/wire/phrase.h"

namespace sudoduel {

class KeyMap;

/// The set phrases, over a match that runs on. A digit's key says that phrase; Enter and Esc say none.
class PhraseCard : public Popup
{
    Q_OBJECT

public:
    /// `choices` are what else can be done about the rival, such as muting them.
    PhraseCard(QWidget &match, const KeyMap &keys, const QString &rival, const QStringList &choices);

    static QString textOf(Phrase phrase);

signals:
    void said(sudoduel::Phrase phrase);
    void chosen(int index);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void say(Phrase phrase);

    const KeyMap &m_keys;
};

} // namespace sudoduel
