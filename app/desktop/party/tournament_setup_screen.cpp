#include "app/desktop/party/tournament_setup_screen.h"

#include "app/desktop/kit/look/sketch.h"
#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/picture.h"
#include "app/desktop/kit/widgets/stepper.h"
#include "app/desktop/kit/widgets/text.h"
#include "app/desktop/party/views/party_wording.h"

#include <QMouseEvent>

#include <numbers>

namespace sudoduel {
namespace {

constexpr std::array<Millis, 6> arenaLengths{10min, 15min, usualArena, 30min, 45min, 60min};

Sketch stopwatchSketch()
{
    Sketch sketch;
    sketch.arc({4, 5.5, 16, 16}, 0, 360).line({{12, 8.5}, {12, 13.5}, {15.5, 15.5}});
    return sketch.line({{9.5, 2.5}, {14.5, 2.5}}).line({{12, 2.5}, {12, 5.5}}).line({{18, 7.5}, {19.5, 6}});
}

Sketch bracketSketch()
{
    Sketch sketch;
    sketch.line({{2, 3}, {8, 3}, {8, 9}, {2, 9}}).line({{2, 15}, {8, 15}, {8, 21}, {2, 21}});
    return sketch.line({{8, 6}, {15, 6}, {15, 18}, {8, 18}}).line({{15, 12}, {22, 12}});
}

/// Five people, and a line between each two.
Sketch everyoneSketch()
{
    constexpr int people = 5;
    const auto placeOf = [](int person) {
        const double angle = 2 * std::numbers::pi * person / people;
        return QPointF(12 + 9 * std::sin(angle), 13 - 9 * std::cos(angle));
    };
    Sketch sketch;
    for (int person = 0; person < people; ++person) {
        sketch.line({placeOf(person + 1), placeOf(person), placeOf(person + 2)});
        sketch.arc(squareAt(placeOf(person), 1.2), 0, 360);
    }
    return sketch;
}

/// A click on its picture or its words is one on its button.
class KindTile final : public QWidget
{
public:
    explicit KindTile(Button &button)
        : m_button(button)
    {}

protected:
    void mousePressEvent(QMouseEvent *event) override
    {
        if (event->button() == Qt::LeftButton)
            m_button.click();
    }

private:
    Button &m_button;
};

QWidget *pictureOfKind(TournamentKind kind, const QColor &colour)
{
    const Sketch sketch = std::array{stopwatchSketch, bracketSketch, everyoneSketch}[indexOf(kind)]();
    return new Picture({12, 12}, [sketch, colour](QPainter &painter, const QRectF &area, double) {
        const double scale = std::min(area.width(), area.height()) / 28;
        painter.translate(area.center());
        painter.scale(scale, scale);
        painter.translate(-12, -12);
        painter.strokePath(sketch, QPen(colour, 0.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    });
}

} // namespace

TournamentSetupScreen::TournamentSetupScreen()
{
    QStringList lengths;
    for (const Millis each : arenaLengths)
        lengths.append(tr("%1 min").arg(each / 1min));
    auto *length =
        new Stepper(tr("Length"), lengths,
                    static_cast<int>(std::ranges::find(arenaLengths, usualArena) - arenaLengths.begin()));
    length->setWraps(false);

    QBoxLayout *kinds = row({});
    Button *first = nullptr;
    for (const TournamentKind kind :
         {TournamentKind::Arena, TournamentKind::Knockout, TournamentKind::RoundRobin}) {
        const QColor colour = theme().tiers[indexOf(kind)];
        Button *button =
            (new Button(PartyWording::name(kind)))->accented(colour)->onClick(this, [this, kind, length] {
                emit chosen({.kind = kind, .length = arenaLengths[length->current()]});
            });
        button->setAccessibleDescription(PartyWording::summary(kind));
        auto *tile = new KindTile(*button);
        tile->setLayout(
            column({{fitted(pictureOfKind(kind, colour)), 3},
                    button,
                    {fitted(Text::paragraph(PartyWording::summary(kind), theme().dimChalk)->centred()), 1},
                    kind == TournamentKind::Arena ? length : gap(2.4)}));
        if (first)
            kinds->addWidget(gap(1));
        kinds->addWidget(fitted(tile), 1);
        first = first ? first : button;
    }
    setContent(
        column({titleRow(tr("Start a tournament")),
                Text::paragraph(tr("Choose a kind, and everyone nearby is invited. Bots can fill up.")),
                {kinds, 1},
                gap(2)}),
        53, first);
}

} // namespace sudoduel
