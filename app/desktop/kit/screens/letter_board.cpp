#include "app/desktop/kit/screens/letter_board.h"

#include "app/desktop/kit/input/pad_button.h"
#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/text.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>

namespace sudoduel {
namespace {

constexpr int columns = 11;
constexpr int letterCount = 4 * columns;
/// Between them, every ASCII sign that a password or an address may need.
constexpr std::array<QStringView, 3> pages{u"ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜÑ.:-_0123456789",
                                           u"abcdefghijklmnopqrstuvwxyzäöüñ.:-_0123456789",
                                           u"!\"#$%&'()*+,/;<=>?@[\\]^`{|}~ßáéíóúàèçêâôå¿¡€"};
static_assert(std::ranges::all_of(pages, [](QStringView page) { return page.size() == letterCount; }));

} // namespace

LetterBoard::LetterBoard(QWidget &under, QLineEdit &field)
    : Popup(under, {46, 24})
    , m_field(field)
    , m_typed((new Text({}, 1.5, theme().cursor))->centred())
{
    auto *letters = new QWidget;
    letters->setLayoutDirection(Qt::LeftToRight);
    auto *grid = new QGridLayout(letters);
    for (int index = 0; index < letterCount; ++index) {
        m_letters.append(
            (new Button)->onClick(this, [this, index] { send(Qt::Key_unknown, pages[m_page][index]); }));
        grid->addWidget(m_letters.last(), index / columns, index % columns);
        grid->setColumnStretch(index % columns, 1);
    }
    refresh();
    open(column({Text::caption(field.accessibleName())->centred(), m_typed, letters,
                 row({{(new Button(tr("Other letters (Y)")))->onClick(this, &LetterBoard::turnPage), 1},
                      {(new Button(tr("Space")))->onClick(this, [this] { send(Qt::Key_Space, " "); }), 1},
                      {(new Button(tr("Delete (X)")))->onClick(this, [this] { send(Qt::Key_Backspace); }), 1},
                      {(new Button(tr("Done (Start)")))
                           ->accented(theme().tiers[0])
                           ->onClick(this, &LetterBoard::finish),
                       1}})}),
         m_letters.first());
}

bool LetterBoard::handlePad(const PadEvent &event)
{
    const bool isNew = event.kind == PadEvent::Kind::Pressed;
    if (event.button == PadButton::X && (isNew || event.kind == PadEvent::Kind::Repeated))
        send(Qt::Key_Backspace);
    else if (event.button == PadButton::Y && isNew)
        turnPage();
    else if (event.button == PadButton::Start && isNew)
        finish();
    else
        return false;
    return true;
}

void LetterBoard::send(Qt::Key key, const QString &text)
{
    m_field.end(false);
    QKeyEvent press(QEvent::KeyPress, key, Qt::NoModifier, text);
    QCoreApplication::sendEvent(&m_field, &press);
    refresh();
}

void LetterBoard::turnPage()
{
    m_page = (m_page + 1) % pages.size();
    refresh();
}

void LetterBoard::finish()
{
    dismiss();
    if (!m_field.text().isEmpty())
        emit m_field.returnPressed();
}

void LetterBoard::refresh()
{
    m_typed->setText(m_field.displayText() + u'_');
    for (int index = 0; index < letterCount; ++index)
        m_letters[index]->setText(pages[m_page][index]);
}

} // namespace sudoduel
