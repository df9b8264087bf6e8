#include "app/desktop/match/panels/player_panel.h"

#include "app/desktop/kit/access/announcement.h"
#include "app/desktop/kit/access/assistance.h"
#include "app/desktop/kit/input/key_map.h"
#include "app/desktop/kit/look/wording.h"
#include "app/desktop/kit/widgets/text.h"
#include "app/desktop/match/board/duel_board.h"
#include "app/desktop/match/modes/mode_face.h"
#include "app/desktop/match/modes/mode_wording.h"
#include "app/desktop/match/panels/ability_card.h"
#include "app/desktop/match/panels/effect_strip.h"
#include "app/desktop/match/panels/player_header.h"

namespace sudoduel {
namespace {

constexpr Millis refusalTime = 2s;

Event withoutPoints(Event event)
{
    std::visit(
        [](auto &what) {
            if constexpr (requires { what.points; })
                what.points = 0;
        },
        event.what);
    return event;
}

} // namespace

PlayerPanel::PlayerPanel(Clock &clock, Mode mode, SeatIndex seat, QWidget *parent)
    : MatchPane(parent)
    , m_clock(clock)
    , m_mode(mode)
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

void PlayerPanel::attach(PlayerController &player, const KeyMap &keys, Hands hands)
{
    m_keys = &keys;
    m_hands = hands;
    connect(&keys, &KeyMap::labelsChanged, this, &PlayerPanel::updateShortcuts);
    updateShortcuts();
    m_board->setInput(player.state());
    connect(m_board, &DuelBoard::cellClicked, &player, &PlayerController::selectCell);
    connect(&player, &PlayerController::stateChanged, this, [this, &player](const InputState &input) {
        m_board->setInput(input);
        if (std::exchange(m_helped, input.helped) != input.helped)
            showBoard(player.view());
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

void PlayerPanel::detach(const PlayerController &player)
{
    if (!m_keys)
        return;
    std::exchange(m_keys, nullptr)->disconnect(this);
    player.disconnect(this);
    m_board->clearInput();
    m_aimingLock = false;
    for (const Tier tier : allTiers) {
        m_cards[indexOf(tier)]->setAttribute(Qt::WA_TransparentForMouseEvents);
        m_shortcuts[indexOf(tier)]->clear();
    }
}

void PlayerPanel::updateShortcuts()
{
    constexpr std::array controls{Control::BasicAbility, Control::AdvancedAbility, Control::EliteAbility};
    for (const Tier tier : allTiers)
        m_shortcuts[indexOf(tier)]->setText(m_keys->shortLabelOf(controls[indexOf(tier)], m_hands));
}

void PlayerPanel::setView(const SeatView &view)
{
    const PlayerView &player = view.players[m_seat];
    showBoard(view);
    // A board that goes blank needs a reason, and the next slip a price.
    const bool isFrosted =
        m_keys && view.ruleset->freezeHidesBoard && player.effects.freeze.contains(view.now);
    m_frost = isFrosted && !view.outcome
                  ? tr("Wrong digit. Next freeze: %1 or more.").arg(Wording::secondsLeft(player.nextFreeze))
                  : QString();
    updateNotice();
    m_effects->setView(view, view.rule().hasOwnGrids ? m_seat : view.self);
    for (const Tier tier : allTiers) {
        const std::optional<Ability> ability = player.loadout.in(tier);
        const Period cooldown = player.cooldowns[indexOf(tier)];
        m_cards[indexOf(tier)]->setVisible(ability.has_value());
        m_shortcuts[indexOf(tier)]->setVisible(ability.has_value());
        if (ability) {
            m_cards[indexOf(tier)]->setFace(
                {player.termsOf(*ability), player.isReady(tier, view.now),
                 cooldown.contains(view.now)
                     ? std::chrono::ceil<std::chrono::seconds>(cooldown.until - view.now)
                     : 0s});
        }
    }
}

void PlayerPanel::showBoard(const SeatView &view)
{
    const bool isShared = !view.rule().hasOwnGrids;
    PlayerView player = boardShown(view, isShared ? view.self : m_seat);
    const PlayerView &owner = m_helped ? view.players[*m_helped] : player;
    const QString name = QString::fromStdString(owner.name);
    PlayerHeader::Face face{m_keys && m_hands == Hands::Only ? tr("%1 (you)").arg(name) : name,
                            theme().sides[player.team],
                            player.points,
                            owner.cellsThatAre(CellKind::Entry).size(),
                            owner.toFill,
                            m_header->face().notice};
    if (m_helped)
        face.name = tr("Helping %1").arg(name);
    if (isShared) {
        face.name = ModeWording::name(view.mode);
        face.colour = theme().chalk;
        face.points.reset();
        m_board->setSharedMarks(SharedGridMarks::of(view, m_keys ? std::optional(view.self) : std::nullopt));
    }
    const std::optional<RaceStanding> standing =
        view.rule().hasPlaces ? RaceStanding::ofRacer(player) : RaceStanding::of(view);
    if (standing) {
        const RaceStanding::Side &side = standing->sides[player.team];
        face.leads = standing->leader == player.team;
        face.lastCells = side.isOnLastCells() && !standing->isOver ? side.left : 0;
        if (RaceStanding::decidesAtTime(*view.ruleset)) {
            face.percent = side.percent();
            face.mistakes = owner.mistakes;
        }
    }
    m_header->setFace(face);
    m_board->setAccessibleName(isShared ? tr("The board") : tr("%1's board").arg(name));
    player.cells = owner.cells;
    m_board->setPlayer(player, view.now);
    if (standing)
        m_board->setStanding(*standing);
}

std::optional<SeatPlace> PlayerPanel::placeOf(SeatIndex seat) const
{
    if (seat != m_seat)
        return std::nullopt;
    return SeatPlace{pos() + m_cards[indexOf(Tier::Advanced)]->geometry().center(),
                     m_header->cardArea(m_keys != nullptr).translated(pos() + m_header->pos()),
                     m_keys != nullptr};
}

void PlayerPanel::animate(const Event &event)
{
    const bool strikes = std::holds_alternative<event::AbilityUsed>(event.what) && boardOf(event) == m_seat;
    const bool isRefusal = std::holds_alternative<event::Refused>(event.what) && event.seat == m_seat;
    if (ruleOf(m_mode).hasOwnGrids && !strikes && !isRefusal && boardOf(event) != m_helped.value_or(m_seat))
        return;
    if (!m_keys && std::holds_alternative<event::Refused>(event.what))
        return;
    m_board->animate(faceOf(m_mode).showsPoints ? event : withoutPoints(event));
    if (const auto *refused = std::get_if<event::Refused>(&event.what)) {
        m_refusal = Wording::reason(refused->reason);
        m_refusalTimer->startAt(m_clock.now() + refusalTime);
        updateNotice();
    }
}

void PlayerPanel::updateNotice()
{
    PlayerHeader::Face face = m_header->face();
    // The second player has no Esc, but the ability's own key cancels too.
    const Control cancel = m_hands == Hands::Second ? Control::EliteAbility : Control::Back;
    face.notice = m_aimingLock
                      ? tr("Pick a digit to lock. %1 cancels.").arg(m_keys->shortLabelOf(cancel, m_hands))
                      : m_refusal;
    if (face.notice.isEmpty())
        face.notice = m_frost;
    m_header->setFace(face);
}

void PlayerPanel::resizeEvent(QResizeEvent *)
{
    const int header = ems(this, 4.8);
    const int strip = ems(this, 1.55);
    const bool hasCards = ruleOf(m_mode).hasAbilities;
    const int cards = ems(this, hasCards ? 3.6 : 0);
    const int shortcuts = ems(this, hasCards ? 1.2 : 0);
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
