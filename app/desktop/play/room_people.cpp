#include "app/desktop/play/room_people.h"

#include "app/common/contacts.h"
#include "app/desktop/kit/screens/choice_card.h"
#include "app/desktop/play/setup/room_wording.h"

namespace sudoduel {
namespace {

/// A room's key is only claimed, so it does not rename someone who is known.
Contact contactFor(const Contacts &contacts, const Profile &profile)
{
    Contact contact = contacts.of(*profile.key);
    if (contact.isStranger())
        contact.name = profile.name;
    return contact;
}

} // namespace

RoomPeople::RoomPeople(Contacts &contacts)
    : m_contacts(contacts)
{}

std::vector<Member> RoomPeople::othersIn(const Room &room, MemberId self)
{
    std::vector<Member> others = room.members;
    std::erase_if(others, [self](const Member &member) { return member.id == self || member.profile.bot; });
    return others;
}

bool RoomPeople::isMuted(const Member &member) const
{
    return m_mutedForVisit.contains(member.id)
           || (member.profile.key && m_contacts.isMuted(*member.profile.key));
}

std::vector<RoomPeople::Choice> RoomPeople::choicesAbout(const Member &member)
{
    std::vector<Choice> choices;
    const std::optional<PublicKey> &key = member.profile.key;
    const bool isBlocked = key && m_contacts.isBlocked(*key);
    if (key && !isBlocked && !m_contacts.isFriend(*key))
        choices.push_back({tr("Add friend"), [this, member] { befriend(member); }});
    const bool muted = isMuted(member);
    const QString undo = isBlocked ? tr("Unblock") : tr("Unmute");
    choices.push_back({muted ? undo : tr("Mute them"), [this, member, muted] { setMuted(member, !muted); }});
    return choices;
}

void RoomPeople::offerChoices(QWidget &under, const Room &room, MemberId self)
{
    const std::vector<Member> others = othersIn(room, self);
    QStringList names;
    for (const Member &member : others)
        names.append(RoomWording::nameOf(member, room));
    if (others.size() == 1)
        return offerChoicesAbout(under, others.front(), names.first());
    QObject::connect(
        new ChoiceCard(under, tr("Which player?"), names), &ChoiceCard::chosen, &under,
        [this, &under, others, names](int index) { offerChoicesAbout(under, others[index], names[index]); });
}

void RoomPeople::offerChoicesAbout(QWidget &under, const Member &member, const QString &name)
{
    const std::vector<Choice> choices = choicesAbout(member);
    QStringList labels;
    for (const Choice &choice : choices)
        labels.append(choice.label);
    QObject::connect(new ChoiceCard(under, name, labels), &ChoiceCard::chosen, &under,
                     [choices](int index) { choices[index].take(); });
}

void RoomPeople::setMuted(const Member &member, bool muted)
{
    const std::optional<PublicKey> &key = member.profile.key;
    m_mutedForVisit.erase(member.id);
    if (muted && (!key || m_contacts.isFriend(*key))) {
        m_mutedForVisit.insert(member.id);
    } else if (key) {
        Contact contact = contactFor(m_contacts, member.profile);
        contact.isMuted = muted;
        contact.isBlocked = false;
        m_contacts.set(contact);
    }
}

void RoomPeople::befriend(const Member &member)
{
    Contact contact = contactFor(m_contacts, member.profile);
    contact.isFriend = true;
    m_contacts.set(contact);
}

} // namespace sudoduel
