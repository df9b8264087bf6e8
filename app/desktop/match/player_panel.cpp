#include "app/desktop/match/player_panel.h"

#include "app/desktop/access/announcement.h"
#include "app/desktop/access/assistance.h"
#include "app/desktop/input/key_map.h"
#include "app/desktop/look/wording.h"
#include "app/desktop/match/ability_card.h"
#include "app/desktop/match/duel_board.h"
#include "app/desktop/match/effect_strip.h"
#include "app/desktop/match/player_header.h"
#include "app/desktop/widgets/text.h"

namespace sudoduel {
namespace {

constexpr Millis refusalTime = 2s;

} // namespace

PlayerPanel::PlayerPanel(Clock &clock, SeatIndex seat, QWidget *parent)
    : QWidget(parent)
    , m_clock(clock)
    , m_seat(seat)
    , m_header(new PlayerHeader(this))
    , m_board(new DuelBoard(clock, this))
    , m_effects(new EffectStrip(this))
    , m_refusalTimer(clock.makeTimer([this] {
        m_refusal.clear();
        updateNotice();
    }))
{
    // Its cards lie in the order of their keys, under a grid that is never mirrored.
    setLayoutDirection(Qt::LeftToRight);
    setAccessibleRole(*m_effects, QAccessible::StaticText);
    for (const Tier tier : allTiers) {
        AbilityCard *card = m_cards[indexOf(tier)] = new AbilityCard(this);
        card->setFocusPolicy(Qt::NoFocus);
        card->setAttribute(Qt::WA_TransparentForMouseEvents);
        m_shortcuts[indexOf(tier)] = (new Text({}, 0.8, theme().dimChalk))->centred();
        m_shortcuts[indexOf(tier)]->setParent(this);
    }
}

void PlayerPanel::attach(PlayerController &player, const KeyMap &keys)
{
    m_keys = &keys;
    connect(&keys, &KeyMap::labelsChanged, this, &PlayerPanel::updateShortcuts);
    updateShortcuts();
    m_board->setInput(player.state());
    connect(m_board, &DuelBoard::cellClicked, &player, &PlayerController::selectCell);
    connect(&player, &PlayerController::stateChanged, this, [this](const InputState &input) {
        m_board->setInput(input);
        const bool startsAiming = !std::exchange(m_aimingLock, input.aimingLock) && input.aimingLock;
        updateNotice();
        if (startsAiming)
            announce(*this, m_header->face().notice);
    });

    for (const Tier tier : allTiers) {
        m_cards[indexOf(tier)]->setAttribute(Qt::WA_TransparentForMouseEvents, false);
        connect(m_cards[indexOf(tier)], &Button::pressed, &player,
                [&player, tier] { player.useAbility(tier); });
    }
}

void PlayerPanel::updateShortcuts()
{
    constexpr std::array controls{Control::BasicAbility, Control::AdvancedAbility, Control::EliteAbility};
    for (const Tier tier : allTiers)
        m_shortcuts[indexOf(tier)]->setText(m_keys->shortLabelOf(controls[indexOf(tier)]));
}

void PlayerPanel::setView(const SeatView &view)
{
    const PlayerView &player = view.players[m_seat];
    const QString name = QString::fromStdString(player.name);
    m_header->setFace({m_keys ? tr("%1 (you)").arg(name) : name, theme().sides[player.team], player.points,
                       player.filled, player.toFill, m_header->face().notice});
    m_board->setAccessibleName(tr("%1's board").arg(name));
    m_board->setPlayer(player, view.now);
    m_effects->setView(view, m_seat);
    for (const Tier tier : allTiers) {
        const std::optional<Ability> ability = player.loadout.in(tier);
        const Period cooldown = player.cooldowns[indexOf(tier)];
        m_cards[indexOf(tier)]->setVisible(ability.has_value());
        m_shortcuts[indexOf(tier)]->setVisible(ability.has_value());
        if (ability) {
            m_cards[indexOf(tier)]->setFace(
                {*ability, player.isReady(tier, view.now),
                 cooldown.contains(view.now)
                     ? std::chrono::ceil<std::chrono::seconds>(cooldown.until - view.now)
                     : 0s});
        }
    }
}

void PlayerPanel::animate(const Event &event)
{
    const auto *use = std::get_if<event::AbilityUsed>(&event.what);
    if ((use ? use->target : event.seat) != m_seat)
        return;
    m_board->animate(event);
    if (const auto *refused = std::get_if<event::Refused>(&event.what)) {
        m_refusal = Wording::reason(refused->reason);
        m_refusalTimer->startAt(m_clock.now() + refusalTime);
        updateNotice();
    }
}

void PlayerPanel::updateNotice()
{
    PlayerHeader::Face face = m_header->face();
    face.notice = m_aimingLock
                      ? tr("Pick a digit to lock. %1 cancels.").arg(m_keys->shortLabelOf(Control::Back))
                      : m_refusal;
    m_header->setFace(face);
}

void PlayerPanel::resizeEvent(QResizeEvent *)
{
    const int header = ems(this, 4.8);
    const int strip = ems(this, 1.55);
    const int cards = ems(this, 3.6);
    const int shortcuts = ems(this, 1.2);
    const int spacing = ems(this, 0.45);
    const int around = header + strip + cards + shortcuts + 2 * spacing;
    const int side = std::min(width() - ems(this, 0.6), height() - around - ems(this, 1));
    m_board->setGeometry((width() - side) / 2, (height() - around - side) / 2 + header, side, side);

    const QRect frame = m_board->boardGeometry().frame().toRect().translated(m_board->pos());
    m_header->setGeometry(frame.left(), m_board->y() - header, frame.width(), header);
    m_effects->setGeometry(frame.left(), m_board->geometry().bottom() + spacing / 2, frame.width(), strip);
    const int step = (frame.width() + spacing) / 3;
    for (int index = 0; index < std::ssize(m_cards); ++index) {
        m_cards[index]->setGeometry(frame.left() + index * step, m_effects->geometry().bottom() + spacing,
                                    step - spacing, cards);
        m_shortcuts[index]->setGeometry(m_cards[index]->x(),
                                        m_cards[index]->geometry().bottom() + spacing / 2, step - spacing,
                                        shortcuts);
    }
}

} // namespace sudoduel
