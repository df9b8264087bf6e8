#include "net/peer/journal_writer.h"

#include "net/client/match_client.h"
#include "net/host/match_host.h"
#include "net/wire/limits.h"

namespace sudoduel {

JournalWriter::JournalWriter(Journal &journal, const MatchClient &client, const MatchHost *host,
                             std::optional<SignedPairing> pairing, std::function<Directions()> directions)
    : m_journal(journal)
    , m_client(client)
    , m_host(host)
    , m_pairing(std::move(pairing))
    , m_directions(std::move(directions))
    , m_timer(client.clock().makeTimer([this] { noteTouch(); }))
    , m_isOpen(client.isPlaying())
{
    if (host) {
        writeStampsOf(*host);
        connect(host, &MatchHost::starting, this,
                [this, host](const Setup &setup, const std::vector<SeatToken> &tokens, Millis origin,
                             const std::vector<GuestContact> &contacts) {
                    open({.setup = setup,
                          .room = host->room(),
                          .seat = *host->room().seatOf(m_client.self().id),
                          .tokens = tokens,
                          .hosts = true,
                          .contacts = contacts},
                         origin);
                });
    } else {
        connect(&client, &MatchClient::confirmed, this,
                [this](const Command &command, const QCborValue &asSent) {
                    write(entry::Stamped{command, asSent});
                });
        connect(&client, &MatchClient::matchStarted, this, [this] {
            const PredictedMatch &match = *m_client.match();
            const QCborValue list = m_client.listAsSent();
            open({.setup = match.replay().setup,
                  .room = m_client.room(),
                  .seat = match.seat(),
                  .tokens = {m_client.token()},
                  .setupAsSent = list[0],
                  .contacts = m_client.contacts()},
                 m_client.clock().now() - m_client.matchTime());
        });
        connect(&client, &MatchClient::hostChanged, this, [this] {
            write(entry::HostChanged{m_client.hostSeat()});
            writeTouch();
        });
    }
    connect(&client, &MatchClient::moving, this,
            [this](const to_host::Move &move) { write(entry::Made{move}); });
    // A host that has this side's confirmation may go. Killed now, this side must not take that for leaving.
    connect(&client, &MatchClient::matchClosing, this, &JournalWriter::writeTouch);
    // From the timer, so that whoever saves the replay has done so first.
    connect(&client, &MatchClient::matchFinished, this, [this] { m_timer->startAt(m_client.clock().now()); });
    noteTouch();
}

JournalWriter::~JournalWriter()
{
    close();
}

void JournalWriter::inherit(const MatchHost &host, std::span<const Command> added)
{
    m_host = &host;
    disconnect(&m_client, &MatchClient::confirmed, this, nullptr);
    for (const Command &command : added)
        write(entry::Stamped{command});
    writeStampsOf(host);
}

void JournalWriter::writeStampsOf(const MatchHost &host)
{
    connect(&host, &MatchHost::stamped, this,
            [this](const Command &command) { write(entry::Stamped{command}); });
}

void JournalWriter::open(entry::Opened opening, Millis origin)
{
    const Clock &clock = m_client.clock();
    opening.origin = (clock.wallTime() + origin - clock.now()).count();
    opening.directions = m_directions();
    opening.pairing = std::exchange(m_pairing, std::nullopt);
    // Without directions, only a match that needs nobody else can be taken up again.
    const Directions &way = opening.directions;
    m_isOpen = way.port != 0 || way.host || way.lobby || (m_host && UnfinishedMatch{opening}.isOffline());
    write(opening);
    m_timer->startAt(clock.now() + limits::pingInterval);
}

void JournalWriter::write(const JournalEntry &entry)
{
    if (m_isOpen)
        m_journal.write(entry);
}

bool JournalWriter::isInTouch() const
{
    return m_host ? m_host->hearsAGuest() || !m_host->isMissingASeat() : !m_client.isCutOff();
}

void JournalWriter::writeTouch()
{
    write(entry::InTouch{m_client.clock().wallTime().count()});
}

void JournalWriter::noteTouch()
{
    if (!m_client.isPlaying())
        return close();
    if (isInTouch())
        writeTouch();
    m_timer->startAt(m_client.clock().now() + limits::pingInterval);
}

void JournalWriter::close()
{
    if (std::exchange(m_isOpen, false))
        m_journal.clear();
}

} // namespace sudoduel
