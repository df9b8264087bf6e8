#include "app/desktop/play/people/people_flow.h"

#include "app/desktop/kit/context.h"
#include "app/desktop/kit/screens/choice_card.h"
#include "app/desktop/play/firewall/firewall_hint.h"
#include "app/desktop/play/people/nearby_people.h"
#include "app/desktop/play/people/play_screen.h"
#include "app/desktop/play/people/self_screen.h"

namespace sudoduel {
namespace {

constexpr Millis presenceDelay = 150ms;
/// However fast people come and go.
constexpr Millis shortestRefreshInterval = 100ms;
constexpr Millis suspicionLasts = 1min;
/// However many rooms are opened.
constexpr Millis quietAfterARace = 30s;
constexpr qsizetype racesRemembered = 64;

} // namespace

PeopleFlow::PeopleFlow(Context &context, Navigator &navigator)
    : m_context(context)
    , m_navigator(navigator)
    , m_input(context.clock)
    , m_prompt(context, m_input)
    , m_refreshTimer(context.clock.makeTimer([this] { refresh(); }))
    , m_startTimer(context.clock.makeTimer([this] { start(); }))
{
    connect(&context.pads, &Gamepads::happened, &m_input, &InputWatch::notePress);
    connect(&m_input, &InputWatch::awayChanged, this, &PeopleFlow::tellSources);
    connect(&context.contacts, &Contacts::changed, this, &PeopleFlow::tellSources);
    connect(&context.contacts, &Contacts::changed, this, &PeopleFlow::refresh);
    connect(&context.contacts, &Contacts::failed, this,
            [this](const QString &message) { m_navigator.notify(message); });
}

PeopleFlow::~PeopleFlow()
{
    for (const PeopleSource *source : std::as_const(m_sources))
        source->disconnect(this);
}

void PeopleFlow::start(std::uint16_t port)
{
    // From now on others may remember the key, so it is stored.
    if (const auto identity = loadIdentity(m_context.folder, {}, m_context.identity); !identity)
        m_navigator.notify(identity.error());
    if (!m_context.contacts.warning().isEmpty())
        m_navigator.notify(m_context.contacts.warning());
    m_nearby = std::make_unique<NearbyPeople>(m_context, port);
    connect(m_nearby.get(), &NearbyPeople::sightingsChanged, this, &PeopleFlow::sightingsChanged);
    connect(m_nearby.get(), &NearbyPeople::sightingsChanged, this, &PeopleFlow::refreshSoon);
    connect(m_nearby.get(), &NearbyPeople::sightingsChanged, this, &PeopleFlow::tellOfRaces);
    addSource(*m_nearby);
    m_sources.move(m_sources.size() - 1, 0);
}

void PeopleFlow::startSoon()
{
    m_startTimer->startAt(m_context.clock.now() + presenceDelay);
}

void PeopleFlow::addSource(PeopleSource &source)
{
    m_sources.append(&source);
    const auto followChallenge = [this] {
        m_prompt.follow(engagedSource());
        tellSources();
    };
    connect(&source, &QObject::destroyed, this, [this, gone = &source] {
        m_sources.removeOne(gone);
        refreshSoon();
    });
    connect(&source, &PeopleSource::peopleChanged, this, &PeopleFlow::refreshSoon);
    connect(&source, &PeopleSource::challengeChanged, this, followChallenge);
    connect(&source, &PeopleSource::seated, this, [this, &source] { emit seated(source); });
    connect(&source, &PeopleSource::failed, this,
            [this](const QString &message) { m_navigator.notify(message); });
    connect(&source, &PeopleSource::unanswered, this, &PeopleFlow::suspectFirewall);
    tellSources();
}

void PeopleFlow::setActivity(Activity activity)
{
    m_activity = activity;
    tellSources();
}

void PeopleFlow::fill(PlayScreen &screen)
{
    m_screen = &screen;
    refresh();
    screen.setInvitation(m_invitation);
    if (m_nearby)
        m_nearby->lookForRooms();
    connect(&screen, &PlayScreen::rowPressed, this, &PeopleFlow::press);
    connect(&screen, &PlayScreen::menuRequested, this,
            [this, &screen](const PlayRow &row) { showMenuFor(*row.person, screen); });
    connect(&screen, &PlayScreen::hiddenChanged, &m_context.contacts, &Contacts::setHidden);
    connect(&screen, &PlayScreen::selfRequested, this, &PeopleFlow::showSelf);
    connect(&screen, &PlayScreen::elsewhereRequested, this, &PeopleFlow::elsewhereRequested);
    connect(&screen, &PlayScreen::quickPlayRequested, this, &PeopleFlow::quickPlayRequested);
    connect(&screen, &PlayScreen::tournamentRequested, this, &PeopleFlow::tournamentRequested);
    connect(&screen, &PlayScreen::invitationAccepted, this, &PeopleFlow::invitationAccepted);
}

void PeopleFlow::setInvitation(const std::optional<Invitation> &invitation)
{
    m_invitation = invitation;
    if (m_screen)
        m_screen->setInvitation(invitation);
}

void PeopleFlow::suspectFirewall()
{
    m_unansweredAt = m_context.clock.now();
    refresh();
}

std::vector<Sighting> PeopleFlow::sightings() const
{
    return m_nearby ? m_nearby->sightings() : std::vector<Sighting>();
}

std::optional<PublicKey> PeopleFlow::keyOfOnly(const QString &name) const
{
    std::vector<Person> named = everyone();
    std::erase_if(named, [&name](const Person &person) { return person.presence.name != name; });
    return named.size() == 1 ? std::optional(named.front().key) : std::nullopt;
}

std::vector<Person> PeopleFlow::everyone() const
{
    std::vector<Person> all;
    for (const PeopleSource *source : m_sources) {
        for (const Person &person : source->people()) {
            const auto known = std::ranges::find(all, person.key, &Person::key);
            if (known == all.end())
                all.push_back(person);
            else if (!known->isProven && person.isProven && (person.isOnline || person.unreadMessages > 0))
                *known = person; // Or whoever announced a friend's key would take the place of that friend.
            else
                known->unreadMessages += person.unreadMessages;
        }
    }
    return all;
}

PeopleSource *PeopleFlow::sourceOf(const PublicKey &key) const
{
    for (const bool needsProof : {true, false}) {
        const auto isThem = [&](const Person &person) {
            return person.key == key && person.isOnline && (person.isProven || !needsProof);
        };
        for (PeopleSource *source : m_sources) {
            if (std::ranges::any_of(source->people(), isThem))
                return source;
        }
    }
    return nullptr;
}

PeopleSource *PeopleFlow::engagedSource() const
{
    const auto found = std::ranges::find_if(
        m_sources, [](const PeopleSource *source) { return source->challenge().has_value(); });
    return found == m_sources.end() ? nullptr : *found;
}

void PeopleFlow::tellSources()
{
    const Activity own = m_input.isAway() && takesChallenges(m_activity) && m_activity != Activity::Hosting
                             ? Activity::Away
                             : m_activity;
    if (m_nearby)
        m_nearby->setResting(own == Activity::Playing && !m_keepsLooking);
    for (PeopleSource *source : std::as_const(m_sources)) {
        const PeopleSource *engaged = engagedSource();
        source->setOwnPresence({m_context.name, m_context.contacts.ownBadgeVariant(),
                                engaged && engaged != source ? Activity::Playing : own});
    }
}

void PeopleFlow::tellOfRaces()
{
    if (!takesChallenges(m_activity) || m_activity == Activity::Hosting
        || m_context.clock.now() < m_quietUntil)
        return;
    for (const Sighting &sighting : sightings()) {
        const Advert &advert = sighting.advert;
        if (!advert.isLobby && advert.mode == Mode::Race && advert.players < advert.capacity && !advert.locked
            && advert.name != m_context.name && !m_toldRaces.contains(advert.instance.toByteArray())) {
            m_toldRaces.append(advert.instance.toByteArray());
            if (m_toldRaces.size() > racesRemembered)
                m_toldRaces.removeFirst();
            m_quietUntil = m_context.clock.now() + quietAfterARace;
            return m_navigator.notify(
                tr("%1 invites everyone to a race. Join it under Play.").arg(advert.name));
        }
    }
}

void PeopleFlow::refreshSoon()
{
    if (m_screen)
        m_refreshTimer->startAt(m_refreshedAt + shortestRefreshInterval);
}

void PeopleFlow::refresh()
{
    m_refreshedAt = m_context.clock.now();
    if (!m_screen)
        return;
    const std::vector<Person> people = everyone();
    const std::vector<Sighting> rooms = sightings();
    m_screen->setRows(PlayRows(m_context.name, m_context.contacts, m_context.progress).of(people, rooms));
    FirewallHint &hint = m_screen->firewallHint();
    hint.setWaiting(m_context.clock, FirewallHint::Wait::ForAnyone,
                    rooms.empty() && std::ranges::none_of(people, &Person::isOnline));
    if (m_unansweredAt && m_refreshedAt - *m_unansweredAt < suspicionLasts)
        hint.showUnanswered();
}

void PeopleFlow::press(const PlayRow &row)
{
    if (row.press == PlayRow::Press::Enter)
        return emit sightingChosen(*row.sighting);
    if (row.press == PlayRow::Press::Menu)
        return showMenuFor(*row.person, *m_screen);
    if (row.press == PlayRow::Press::Messages) {
        for (PeopleSource *source : std::as_const(m_sources))
            source->showMessages(*row.person);
    } else if (PeopleSource *source = sourceOf(row.person->key)) {
        source->sendChallenge(row.person->key);
    }
}

void PeopleFlow::showMenuFor(const Person &person, Screen &over)
{
    Contact contact = m_context.contacts.of(person.key);
    contact.name = person.presence.name;
    contact.badgeVariant = person.presence.badgeVariant;
    const auto toggle = [this, contact](bool Contact::*flag) {
        return [this, contact, flag] {
            Contact changed = contact;
            changed.*flag = !(contact.*flag);
            m_context.contacts.set(changed);
            if (changed.isBlocked)
                m_navigator.notify(tr("%1 is blocked. To undo that, press your own name.").arg(contact.name));
            else if (changed.isFriend && !contact.isFriend)
                m_navigator.notify(tr("%1 is now your friend.").arg(contact.name));
        };
    };
    std::vector<PeopleSource::Action> actions;
    if (!contact.isBlocked) {
        actions.push_back(
            {contact.isFriend ? tr("Remove friend") : tr("Add friend"), toggle(&Contact::isFriend)});
        for (PeopleSource *source : std::as_const(m_sources))
            std::ranges::copy(source->actionsFor(person), std::back_inserter(actions));
        actions.push_back({contact.isMuted ? tr("Unmute") : tr("Mute"), toggle(&Contact::isMuted)});
    }
    actions.push_back({contact.isBlocked ? tr("Unblock") : tr("Block"), toggle(&Contact::isBlocked)});

    QStringList labels;
    for (const PeopleSource::Action &action : actions)
        labels.append(action.label);
    connect(new ChoiceCard(over, contact.name, labels), &ChoiceCard::chosen, this,
            [actions](int index) { actions[index].run(); });
}

void PeopleFlow::showSelf()
{
    Contacts &contacts = m_context.contacts;
    auto *screen = m_navigator.open<SelfScreen>(m_context.name, m_context.identity.key(), contacts);
    connect(screen, &Screen::backRequested, this, &PeopleFlow::playRequested);
    connect(screen, &SelfScreen::nameChanged, this, [this](const QString &name) {
        m_context.rename(name);
        emit nameChanged();
    });
    connect(screen, &SelfScreen::nextBadgeRequested, &contacts, [&contacts] {
        contacts.setOwnBadgeVariant(static_cast<std::uint8_t>(contacts.ownBadgeVariant() + 1));
    });
    connect(screen, &SelfScreen::contactChosen, this, [this, screen](const Contact &contact) {
        showMenuFor({contact.key, {contact.name, contact.badgeVariant}, true, false}, *screen);
    });
}

} // namespace sudoduel
