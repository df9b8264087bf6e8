#include "app/desktop/screens/connect_screen.h"

#include "app/desktop/widgets/button.h"
#include "app/desktop/widgets/layouts.h"
#include "app/desktop/widgets/text.h"
#include "net/wire/limits.h"
#include "net/wire/text.h"

#include <QLineEdit>

namespace sudoduel {
namespace {

constexpr int addressLength = 260;

QLineEdit *field(const QString &label, const QString &text, const QString &placeholder, int length)
{
    auto *edit = new QLineEdit(text);
    edit->setAccessibleName(label);
    edit->setPlaceholderText(placeholder);
    edit->setMaxLength(length);
    return edit;
}

QLayout *labelled(QLineEdit *edit)
{
    return column({Text::caption(edit->accessibleName()), edit});
}

} // namespace

ConnectScreen::ConnectScreen(const Fields &fields)
    : m_error(Text::paragraph({}, theme().error))
{
    QLineEdit *name = field(tr("Your name"), fields.name, fields.name, limits::nameLength);
    connect(name, &QLineEdit::textEdited, this, [this, name] {
        const QString typed = tidyLine(name->text(), limits::nameLength);
        emit nameChanged(typed.isEmpty() ? name->placeholderText() : typed);
    });
    QLineEdit *password = field(tr("Password"), fields.password, tr("None"), limits::passwordLength);
    password->setEchoMode(QLineEdit::Password);
    connect(password, &QLineEdit::textEdited, this, &ConnectScreen::passwordChanged);

    Button *host = (new Button(tr("Host a game")))
                       ->accented(theme().sides[0])
                       ->onClick(this, &ConnectScreen::hostRequested);
    host->setDetail(tr("Open a room for a friend to join"));
    QLineEdit *address = field(tr("Or join by address"), fields.address,
                               tr("The address on the host's screen"), addressLength);
    const auto join = [this, address] { emit joinRequested(address->text()); };
    connect(address, &QLineEdit::returnPressed, this, join);

    setContent(
        column({
            titleRow(tr("Connect")),
            Stretch{},
            row({{labelled(name), 1}, {labelled(password), 1}}),
            gap(1),
            host,
            gap(1),
            Text::caption(address->accessibleName()),
            row({{address, 1}, (new Button(tr("Join")))->accented(theme().sides[1])->onClick(this, join)}),
            {m_error, 3},
        }),
        36, host);
}

void ConnectScreen::setError(const QString &error)
{
    m_error->setText(error);
}

} // namespace sudoduel
