#include "app/desktop/match/phrases/phrase_card.h"

#include "app/desktop/kit/input/key_map.h"
#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/text.h"

#include <QKeyEvent>

namespace sudoduel {

PhraseCard::PhraseCard(QWidget &match, const KeyMap &keys, const QString &rival, const QStringList &choices)
    : Popup(match, {44, 22})
    , m_keys(keys)
{
    const auto button = [this, &keys](Phrase phrase) {
        auto *made = (new Button(textOf(phrase)))->onClick(this, [this, phrase] { say(phrase); });
        made->setDetail(keys.labelsOf(controlOf(Digit(static_cast<int>(phrase) + 1))).value(0));
        return LayoutItem(made, 1);
    };
    const QString title = tr("Say to %1").arg(rival);
    setAccessibleName(title);
    using enum Phrase;
    QBoxLayout *first = row({button(GoodLuck), button(NiceOne), button(Oops)});
    QBoxLayout *second = row({button(WatchOut), button(GoodGame), button(OneMore)});
    Button *resume = (new Button(tr("Keep playing")))->accented(theme().tiers[0]);
    QBoxLayout *last = row({{resume->onClick(this, &Screen::backRequested), 1}});
    for (int index = 0; index < choices.size(); ++index) {
        last->addWidget((new Button(choices[index]))
                            ->onClick(this,
                                      [this, index] {
                                          dismiss();
                                          emit chosen(index);
                                      }),
                        1);
    }
    open(column({(new Text(title, 1.6))->centred(), first, second, gap(0.1), last}), resume);
}

QString PhraseCard::textOf(Phrase phrase)
{
    const std::array<QString, indexOf(lastPhrase) + 1> texts{
        tr("Good luck!"), tr("Nice one!"), tr("Oops!"), tr("Watch out!"), tr("Good game!"), tr("One more?")};
    return texts[indexOf(phrase)];
}

void PhraseCard::keyPressEvent(QKeyEvent *event)
{
    const std::optional<Press> press = m_keys.pressFor(*event, Scope::Duel, Hands::Only);
    const std::optional<Digit> digit = press ? digitOf(press->control) : std::nullopt;
    if (digit && digit->index() <= static_cast<int>(lastPhrase))
        say(static_cast<Phrase>(digit->index()));
    else
        Popup::keyPressEvent(event);
}

void PhraseCard::say(Phrase phrase)
{
    dismiss();
    emit said(phrase);
}

} // namespace sudoduel
