#include "app/desktop/match/panels/table_pane.h"

#include "app/desktop/kit/input/key_map.h"
#include "app/desktop/kit/look/icons.h"
#include "app/desktop/kit/look/painting.h"
#include "app/desktop/kit/look/wording.h"
#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/text.h"
#include "app/desktop/match/controllers/player_controller.h"
#include "app/desktop/match/modes/mode_face.h"
#include "app/desktop/match/modes/mode_wording.h"
#include "app/desktop/match/panels/seat_grid.h"

namespace sudoduel {
namespace {

class GestureButton final : public Button
{
public:
    GestureButton(Gesture gesture, QString key)
        : Button(ModeWording::name(gesture))
        , m_gesture(gesture)
        , m_key(std::move(key))
    {
        setFocusPolicy(Qt::NoFocus);
        setAccessibleDescription(m_key);
    }

    QSize sizeHint() const override { return {ems(this, 3), ems(this, 6)}; }

protected:
    void paintEvent(QPaintEvent *) override
    {
        ChalkPainter painter(this);
        const double unit = em(this);
        paintFrame(painter, theme().cursor);
        paintGestureIcon(painter, squareAt({width() / 2.0, 1.8 * unit}, 2.4 * unit), m_gesture,
                         theme().chalk);
        paintLine(painter, {0.1 * unit, 3.2 * unit, width() - 0.2 * unit, 1.4 * unit}, text(), textFont(unit),
                  theme().chalk);
        paintLine(painter, {0, 4.5 * unit, 1.0 * width(), 1.2 * unit}, m_key, textFont(0.85 * unit),
                  theme().marks());
    }

private:
    Gesture m_gesture;
    QString m_key;
};

} // namespace

TablePane::TablePane(const Setup &setup, QWidget *parent)
    : MatchPane(parent)
    , m_status((new Text({}, 2.2))->centred())
    , m_seats(new SeatGrid(1))
    , m_news(Text::paragraph({}, theme().cursor)->centred())
    , m_gestures(new QWidget)
    , m_aid(new Button(ruleOf(setup.mode).hasTurns() ? tr("Pass") : tr("Hint")))
    , m_solve(new Button)
    , m_rules(Text::paragraph(ModeWording::rules(setup.mode, rulesetOf(setup.ruleset)), theme().dimChalk)
                  ->centred())
    , m_layout(column({m_status,
                       m_seats,
                       {fitted(m_news), 3},
                       m_gestures,
                       row({{m_aid, 1}, {m_solve, 1}}),
                       {fitted(m_rules), 5}}))
    , m_circle(setup.circle)
{
    auto *content = new QWidget;
    content->setLayout(m_layout);
    setLayout(column({gap(1), {row({gap(0.4), {fitted(content), 1}, gap(0.4)}), 1}, gap(0.3)}));
    m_seats->setVisible(setup.seats.size() > 1);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_news->setAlignment(Qt::AlignCenter);
    m_news->setVisible(ruleOf(setup.mode).hasTurns());
    m_rules->setAlignment(Qt::AlignCenter);
    for (Button *button : {m_aid, m_solve})
        button->setFocusPolicy(Qt::NoFocus);
    for (QWidget *control : std::array<QWidget *, 3>{m_gestures, m_aid, m_solve})
        control->hide();
}

void TablePane::attach(PlayerController &player, const KeyMap &keys, bool isHotSeat)
{
    m_keys = &keys;
    m_isHotSeat = isHotSeat;
    m_aid->onClick(&player, &PlayerController::takeAid);
    m_solve->onClick(&player, &PlayerController::askToSolve);
    m_gestures->setLayout(row({}));
    int index = 0;
    for (const Gesture gesture : gesturesOf(m_circle)) {
        const Digit digit = Digit::fromIndex(index++);
        auto *button = new GestureButton(gesture, keys.shortLabelOf(controlOf(digit)));
        button->onClick(&player, [&player, digit] { player.enterDigit(digit, false); });
        m_gestures->layout()->addWidget(button);
    }
}

void TablePane::setChat(QWidget *chat)
{
    m_layout->addWidget(chat, 10);
}

void TablePane::setView(const SeatView &view)
{
    const std::optional<SeatIndex> toMove =
        view.rule().hasTurns() && !view.outcome ? view.turn.toMove : std::nullopt;
    m_status->setText(status(view));
    m_status->setColour(toMove ? theme().sides[view.players[*toMove].team] : theme().chalk);
    m_news->setText(news(view));
    showSeats(view);
    if (m_keys)
        showButtons(view);
}

QString TablePane::nameOf(const SeatView &view, SeatIndex seat) const
{
    const QString name = QString::fromStdString(view.players[seat].name);
    return m_keys && !m_isHotSeat && seat == view.self ? tr("%1 (you)").arg(name) : name;
}

QString TablePane::status(const SeatView &view) const
{
    if (const auto ownStatus = faceOf(view.mode).tableStatus)
        return ownStatus(view);
    if (view.outcome)
        return tr("Game over");
    if (!view.turn.toMove)
        return m_isHotSeat ? tr("%1 throws").arg(nameOf(view, view.self)) : tr("Who starts?");
    const bool isOwn = m_keys && !m_isHotSeat && view.turn.toMove == view.self;
    return isOwn ? tr("Your turn") : tr("%1's turn").arg(nameOf(view, *view.turn.toMove));
}

QString TablePane::news(const SeatView &view) const
{
    const TurnState &turn = view.turn;
    const auto plainName = [&view](SeatIndex seat) {
        return QString::fromStdString(view.players[seat].name);
    };
    if (view.outcome || !view.rule().hasTurns())
        return {};
    if (turn.solveOffered && m_keys && !m_isHotSeat && turn.toMove == view.self)
        return tr("You have offered to have the rest solved. A move takes that back.");
    if (turn.solveOffered)
        return tr("%1 offers to have the rest solved, which ends the game. Agree, or wait for their move.")
            .arg(plainName(*turn.toMove));
    if (!turn.toMove && turn.thrown[view.self])
        return tr("Waiting for %1 to throw.").arg(plainName(view.rival));
    if (!turn.toMove && turn.shown)
        return tr("Both threw %1. Throw again.").arg(ModeWording::name(turn.shown->front()));
    if (!turn.toMove)
        return m_isHotSeat ? tr("Use a key, and let the other look away.")
                           : tr("The winner of the throw moves first.");
    if (!turn.shown || turn.spent != decltype(turn.spent){})
        return {};
    const std::array<Gesture, 2> &shown = *turn.shown;
    return tr("%1 beats %2, so %3 starts.")
        .arg(ModeWording::name(shown[*turn.toMove]), ModeWording::name(shown[1 - *turn.toMove]),
             plainName(*turn.toMove));
}

void TablePane::showSeats(const SeatView &view)
{
    std::vector<SeatCard::Face> faces;
    for (SeatIndex seat = 0; seat < std::ssize(view.players); ++seat) {
        const PlayerView &player = view.players[seat];
        QString figures = tr("%n cell(s)", nullptr, player.filled);
        if (view.rule().hasScores) {
            const Millis time = view.turn.timeOf(seat, view.outcome ? view.outcome->at : view.now);
            figures = tr("Points %1 · Time %2").arg(player.points).arg(Wording::clock(time));
        }
        const QString name = tr("%1 · %2").arg(Wording::seatLetter(seat), nameOf(view, seat));
        faces.push_back({.colour = theme().ofSeat(view.mode, seat, player.team, view.self),
                         .name = name,
                         .status = player.vacated ? tr("Has left") : figures});
    }
    m_seats->setFaces(faces);
}

void TablePane::showButtons(const SeatView &view)
{
    const TurnState &turn = view.turn;
    const bool isScored = view.rule().hasScores && turn.toMove && !view.outcome;
    const bool mayAgree = turn.solveOffered && (m_isHotSeat || turn.toMove != view.self);
    m_gestures->setVisible(view.rule().hasTurns() && !turn.toMove && !turn.thrown[view.self]
                           && !view.outcome);
    m_aid->setVisible(isScored);
    m_solve->setVisible(isScored);
    m_aid->setEnabled(turn.toMove == view.self);
    m_solve->setEnabled(turn.solveOffered ? mayAgree : turn.toMove == view.self);
    m_aid->setDetail(m_keys->shortLabelOf(Control::BasicAbility));
    m_solve->setDetail(m_keys->shortLabelOf(Control::EliteAbility));
    m_solve->setText(mayAgree ? tr("Agree") : tr("Solve"));
    m_solve->accented(mayAgree ? theme().cursor : QColor());
}

} // namespace sudoduel
