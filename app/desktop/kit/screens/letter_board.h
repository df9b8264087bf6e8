#pragma once

#include "app/desktop/kit/screens/popup.h"

class QLineEdit;

namespace sudoduel {

class Text;

/// Letters to pick with a controller. They reach the field as typed keys, so its limits and signals hold.
class LetterBoard : public Popup
{
    Q_OBJECT

public:
    /// `field` must be on `under`.
    LetterBoard(QWidget &under, QLineEdit &field);

    /// X deletes, Y turns the page and Start is Done.
    bool handlePad(const PadEvent &event) override;

private:
    void send(Qt::Key key, const QString &text = {});
    void turnPage();
    void finish();
    void refresh();

    QLineEdit &m_field;
    Text *m_typed;
    QList<Button *> m_letters;
    std::size_t m_page = 0;
};

} // namespace sudoduel
