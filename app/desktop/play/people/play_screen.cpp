#include "app/desktop/play/people/play_screen.h"

#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/text.h"
#include "app/desktop/kit/widgets/toggle.h"
#include "app/desktop/play/firewall/firewall_hint.h"
#include "app/desktop/play/people/people_list.h"

namespace sudoduel {
namespace {

constexpr double narrowestPlayPage = 55;
constexpr double widestPlayPage = 64;

/// So that the columns keep their shares of the width, whatever is in them.
QWidget *widgetOf(QLayout *layout)
{
    auto *widget = new QWidget;
    widget->setLayout(layout);
    return fitted(widget);
}

} // namespace

PlayScreen::PlayScreen(const Standing &standing, const Badge &badge, bool isHidden)
    : m_banner(new InvitationBanner)
    , m_list(new PeopleList)
    , m_firewall(new FirewallHint(*this))
    , m_bot(new WayCard(tr("Duel a bot"), standing.nextRival, theme().sides[0], standing.nextRivalsPortrait))
{
    Button *self = new SelfButton(standing.name, tr("Change your name or badge"), badge);
    m_page = column(
        {row({{new Text(tr("Play"), 2.8), 1},
              self->onClick(this, &PlayScreen::selfRequested),
              (new Button(Screen::tr("Back")))->onClick(this, &Screen::backRequested)}),
         {row({{widgetOf(peopleColumn(isHidden)), 33}, gap(0.3), {widgetOf(waysColumn(standing)), 21}}), 1}});
    setContent(m_page, narrowestPlayPage, m_bot);
    setAccessibleName(tr("Play"));
    m_banner->hide();
}

void PlayScreen::resizeEvent(QResizeEvent *event)
{
    Screen::resizeEvent(event);
    const double wide = std::clamp(width() / em(this) - 6, narrowestPlayPage, widestPlayPage);
    const int more = ems(this, (wide - narrowestPlayPage) / 2);
    QWidget *page = m_page->parentWidget();
    page->setGeometry(page->geometry().adjusted(-more, 0, more, 0));
}

QLayout *PlayScreen::peopleColumn(bool isHidden)
{
    connect(m_list, &PeopleList::pressed, this, &PlayScreen::rowPressed);
    connect(m_list, &PeopleList::menuRequested, this, &PlayScreen::menuRequested);
    Button *elsewhere = (new Button(tr("Elsewhere…")))->onClick(this, &PlayScreen::elsewhereRequested);
    elsewhere->setDetail(tr("Host a room, or use an address or code"));
    auto *hide = new Toggle(tr("Hide me"));
    hide->setChecked(isHidden);
    hide->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(hide, &Toggle::toggled, this, &PlayScreen::hiddenChanged);
    return column({m_banner->onClick(this, &PlayScreen::invitationAccepted),
                   new Text(tr("People here"), 1.3),
                   {m_list, 1},
                   m_firewall,
                   row({{elsewhere, 5}, {hide, 3}})});
}

QLayout *PlayScreen::waysColumn(const Standing &standing)
{
    const auto card = [](const QString &title, const QString &detail, const QColor &colour,
                         const char *cells) {
        return new WayCard(title, detail, colour, WayCard::boxOf(cells, colour));
    };
    Button *tournament =
        card(tr("Start a tournament"), tr("Everyone here is invited"), theme().cursor, ".#..##..#");
    Button *quick =
        card(tr("Quick play"), tr("A rated match through a lobby"), theme().sides[1], "..##..#..");
    Button *more = card(tr("More ways to play"), tr("Race, teams, co-op, same screen, turns"),
                        theme().tiers[0], "##..#..##");
    Button *ladder = (new Button(tr("All rivals")))->onClick(this, &PlayScreen::ladderRequested);
    ladder->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    Button *profile = (new Button(tr("Profile")))->onClick(this, &PlayScreen::profileRequested);
    profile->setDetail(standing.pace);
    return column({{m_bot->onClick(this, &PlayScreen::rivalRequested), 1},
                   {tournament->onClick(this, &PlayScreen::tournamentRequested), 1},
                   {quick->onClick(this, &PlayScreen::quickPlayRequested), 1},
                   {more->onClick(this, &PlayScreen::moreRequested), 1},
                   row({ladder, profile})});
}

void PlayScreen::setRows(const std::vector<PlayRow> &rows)
{
    m_list->setRows(rows);
    QWidget *first = m_list->firstRow();
    setFocusProxy(first ? first : m_bot);
}

void PlayScreen::setInvitation(const std::optional<Invitation> &invitation)
{
    if (invitation)
        m_banner->setInvitation(*invitation);
    m_banner->setVisible(invitation.has_value());
}

} // namespace sudoduel
