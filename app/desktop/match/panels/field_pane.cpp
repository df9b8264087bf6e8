#include "app/desktop/match/panels/field_pane.h"

#include "app/desktop/kit/widgets/text.h"
#include "app/desktop/match/modes/mode_wording.h"
#include "app/desktop/match/modes/place_wording.h"
#include "app/desktop/match/panels/place_list.h"
#include "app/desktop/match/panels/player_panel.h"

namespace sudoduel {
namespace {

// In em.
constexpr double fieldMargin = 0.6;
constexpr double fieldHeadingHeight = 2.7;
constexpr double fieldNoteHeight = 1.7;
constexpr double fieldChatHeight = 6;

} // namespace

FieldPane::FieldPane(Clock &clock, const Setup &setup, SeatIndex featured, QWidget *parent)
    : MatchPane(parent)
    , m_featured(featured)
    , m_standings(new QWidget(this))
    , m_heading((new Text({}, 2.1))->centred())
    , m_note((new Text({}, 1, theme().cursor))->centred())
    , m_list(new PlaceList(static_cast<int>(setup.seats.size()), m_standings))
    , m_peeked(new PlayerPanel(clock, setup.mode, featured, this))
{
    m_heading->setParent(m_standings);
    m_note->setParent(m_standings);
    m_peeked->followOwnTurns();
    m_peeked->hide();
}

void FieldPane::setTarget(std::optional<SeatIndex> target)
{
    m_isPlayers = true;
    m_target = target;
}

void FieldPane::setChat(QWidget *chat)
{
    m_chat = chat;
    chat->setParent(this);
}

void FieldPane::setView(const SeatView &view)
{
    const std::optional<SeatIndex> peeked = peekedSeatIn(view);
    if (peeked) {
        m_peeked->setSeat(*peeked);
        m_peeked->setView(view);
    }
    m_peeked->setVisible(peeked.has_value());
    m_standings->setVisible(!peeked);
    // Hiding it would take the focus from someone who is typing.
    if (m_chat && !m_chat->isAncestorOf(window()->focusWidget()))
        m_chat->setVisible(!peeked);
    m_list->setView(view);
    showHeadings(view);
}

std::optional<SeatIndex> FieldPane::peekedSeatIn(const SeatView &view) const
{
    if (!m_isPlayers || view.own().isOutOfRace() || view.outcome)
        return std::nullopt;
    const Effects &effects = view.own().effects;
    for (const AbilityRule &rule : abilityRules) {
        if (effects.isRunning(rule.ability, view.now) && rule.behaviour->reveals(effects, effects.peekedSeat))
            return effects.peekedSeat;
    }
    return std::nullopt;
}

void FieldPane::showHeadings(const SeatView &view)
{
    const bool isRacing = m_isPlayers && !view.own().isOutOfRace();
    const SeatIndex marked = isRacing ? m_target.value_or(view.rival) : m_featured;
    const bool isMarked =
        isRacing ? view.own().loadout != Loadout() && !view.outcome : !m_isPlayers || marked != view.self;
    QString note = tr("Watching %1");
    if (isRacing)
        note = m_target ? tr("Your target: %1") : tr("Your target, the nearest: %1");
    note = isMarked ? note.arg(QString::fromStdString(view.players[marked].name)) : QString();
    m_heading->setText(m_isPlayers ? PlaceWording::ownPlace(view) : ModeWording::name(view.mode));
    m_note->setText(note);
    m_list->setMark(marked, note);
}

void FieldPane::animate(const Event &event)
{
    if (m_peeked->isVisible())
        m_peeked->animate(event);
}

std::optional<SeatPlace> FieldPane::placeOf(SeatIndex seat) const
{
    if (m_peeked->isVisible() && seat == m_peeked->seat()) {
        const SeatPlace place = *m_peeked->placeOf(seat);
        return SeatPlace{place.launch + pos(), place.card.translated(pos())};
    }
    const QRect bar = m_list->rectOf(seat).translated(m_list->mapTo(parentWidget(), QPoint()));
    return SeatPlace{bar.center(), bar};
}

void FieldPane::resizeEvent(QResizeEvent *)
{
    const int margin = ems(this, fieldMargin);
    QRect area = rect().marginsRemoved(QMargins(1, 1, 1, 1) * margin);
    if (m_chat) {
        const int chat = ems(this, fieldChatHeight);
        m_chat->setGeometry(area.adjusted(0, area.height() - chat, 0, 0));
        area.adjust(0, 0, 0, -chat - margin / 2);
    }
    m_standings->setGeometry(area);
    m_peeked->setGeometry(rect());
    const int heading = ems(this, fieldHeadingHeight);
    const int top = heading + ems(this, fieldNoteHeight);
    m_heading->setGeometry(0, 0, area.width(), heading);
    m_note->setGeometry(0, heading, area.width(), top - heading - margin / 2);
    m_list->setGeometry(0, top, area.width(), area.height() - top);
}

} // namespace sudoduel
