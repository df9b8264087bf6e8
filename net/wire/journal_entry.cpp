#include "net/wire/journal_entry.h"

#include "net/wire/match_layouts.h"

namespace sudoduel {

bool entry::Opened::isValid() const
{
    const std::size_t seats = setup.seats.size();
    return !findError(setup) && room.members.size() == seats && seat >= 0 && seat < std::ssize(setup.seats)
           && tokens.size() == (hosts ? seats : 1) && origin >= 0 && (!pairing || pairing->allows(setup))
           && fitsSeats(contacts, setup);
}

QByteArray encode(const JournalEntry &entry)
{
    return wire::write(entry).toCbor();
}

std::optional<JournalEntry> decodeJournalEntry(const QByteArray &bytes)
{
    return wire::decode<JournalEntry>(bytes);
}

} // namespace sudoduel
