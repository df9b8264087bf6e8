#include "app/desktop/kit/widgets/keypad.h"

#include "app/desktop/kit/look/icons.h"
#include "app/desktop/kit/look/painting.h"
#include "app/desktop/kit/widgets/button.h"

#include <QMouseEvent>

namespace sudoduel {

class Keypad::Key final : public Button
{
public:
    struct Face
    {
        std::optional<int> left;
        bool locked = false;
        QColor accent;
        QColor swatch;

        bool operator==(const Face &) const = default;
    };

    Key(Digit digit, Keypad &keypad)
        : Button(QString::number(digit.value()), &keypad)
        , m_digit(digit)
        , m_keypad(keypad)
    {
        setFocusPolicy(Qt::NoFocus);
        // On the press, because a race is no time to wait for the release.
        connect(this, &Button::pressed, &keypad, [this] { emit m_keypad.pressed(m_digit, false); });
    }

    void setFace(const Face &face)
    {
        if (std::exchange(m_face, face) != face)
            update();
    }

    void setPointed(bool pointed)
    {
        if (std::exchange(m_pointed, pointed) != pointed)
            update();
    }

protected:
    void mousePressEvent(QMouseEvent *event) override
    {
        if (event->button() == Qt::RightButton)
            emit m_keypad.pressed(m_digit, true);
        else
            Button::mousePressEvent(event);
    }

    void paintEvent(QPaintEvent *) override
    {
        ChalkPainter painter(this);
        paintBox(painter, rect(), 0.55 * em(this), m_face.swatch);
        paintFrame(painter, m_face.locked ? theme().of(Ability::Lock) : m_face.accent);
        const double size = std::min(width(), height());
        if (m_pointed) {
            paintBox(painter, rect(), 0.55 * em(this), theme().cursor);
            return paintLine(painter, rect(), text(), textFont(size * 0.8), theme().boardBottom);
        }
        const bool hasFootnote = m_face.left || m_face.locked;
        const QRectF footnote(0, height() * 0.62, width(), height() * 0.3);
        paintLine(painter, QRectF(0, 0, width(), height() * (hasFootnote ? 0.76 : 1)), text(),
                  textFont(size * 0.56),
                  m_face.left == 0 || m_face.locked ? theme().dimChalk : theme().chalk);
        if (m_face.locked)
            paintAbilityIcon(painter, squareAt(footnote.center(), size * 0.32), Ability::Lock, theme().error);
        else if (m_face.left == 0)
            paintTick(painter, squareAt(footnote.center(), size * 0.26), theme().tiers[0]);
        else if (m_face.left)
            //: On a small key, under its digit: how many of that digit are still to be placed. Very short.
            paintLine(painter, footnote, Keypad::tr("%n left", nullptr, *m_face.left), textFont(size * 0.26),
                      mixed(theme().dimChalk, theme().chalk, 0.4));
    }

private:
    Digit m_digit;
    Keypad &m_keypad;
    Face m_face;
    bool m_pointed = false;
};

Keypad::Keypad(QWidget *parent)
    : QWidget(parent)
{
    for (const Digit digit : DigitSet::all())
        m_keys[digit.index()] = new Key(digit, *this);
}

void Keypad::setState(const State &state)
{
    std::array<int, Digit::count> placed{};
    for (const Cell cell : state.grid.value_or(Grid()).filledCells())
        ++placed[state.grid->at(cell)->index()];
    for (const Digit digit : DigitSet::all()) {
        const std::optional<int> left =
            state.grid ? std::optional(std::max(0, 9 - placed[digit.index()])) : std::nullopt;
        m_keys[digit.index()]->setFace({left, state.locked.contains(digit),
                                        digit == state.chosen ? theme().cursor : state.accent,
                                        state.swatches ? theme().cellColours[digit.index()] : QColor()});
    }
}

void Keypad::setPointed(std::optional<Digit> digit)
{
    for (const Digit each : DigitSet::all())
        m_keys[each.index()]->setPointed(each == digit);
}

void Keypad::resizeEvent(QResizeEvent *)
{
    const int spacing = std::max(2, width() / 40);
    const QSize step((width() + spacing) / 3, (height() + spacing) / 3);
    for (int index = 0; index < Digit::count; ++index)
        m_keys[index]->setGeometry(index % 3 * step.width(), index / 3 * step.height(),
                                   step.width() - spacing, step.height() - spacing);
}

} // namespace sudoduel
