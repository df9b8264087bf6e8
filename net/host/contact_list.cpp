#include "net/host/contact_list.h"

namespace sudoduel {

std::vector<GuestContact> listContacts(const Roster &roster)
{
    const Room &room = roster.room();
    std::vector<GuestContact> contacts;
    for (SeatIndex seat = 1; seat < std::ssize(room.members) && room.rule().outlastsAPlayer(); ++seat) {
        const MemberLink &link = roster.link(room.members[seat].id);
        if (link.route() == Route::Local)
            continue;
        if (!link.standby())
            return {};
        contacts.push_back({seat, *link.standby()});
    }
    return contacts;
}

void dealContacts(const Roster &roster, const std::vector<GuestContact> &contacts)
{
    std::map<std::pair<SeatIndex, SeatIndex>, Admission> shared;
    const std::vector<Member> &members = roster.room().members;
    for (SeatIndex seat = 0; seat < std::ssize(members) && !contacts.empty(); ++seat) {
        to_member::GuestContacts message{contacts};
        for (GuestContact &contact : message.contacts) {
            const Admission fresh{randomBytes<Ticket>(), randomBytes<LinkKey>()};
            const Admission &admission =
                shared.try_emplace(std::minmax(seat, contact.seat), fresh).first->second;
            contact.ticket = admission.ticket;
            contact.key = admission.key;
        }
        roster.link(members[seat].id).send(message);
    }
}

} // namespace sudoduel
