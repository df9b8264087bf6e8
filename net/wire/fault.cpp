#include "net/wire/fault.h"

#include "core/vocabulary.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>

namespace sudoduel {
namespace {

struct FaultText
{
    Q_DECLARE_TR_FUNCTIONS(FaultText)

public:
    /// Null for faults that read the same from both sides.
    static QString whenBlamed(Fault fault)
    {
        switch (fault) {
        case Fault::Silent:
        case Fault::TimedOut:
        case Fault::NotReading:
            return tr("The other side stopped hearing from you. Check your network, then connect again.");
        case Fault::Malformed:
        case Fault::FrameTooLarge:
            return tr("The other side could not understand this game. Update both, then connect again.");
        case Fault::TooFast:
            return tr("The other side closed the link because this game sent too much. Connect again.");
        default:
            return {};
        }
    }

    static QString of(Fault fault)
    {
        switch (fault) {
        case Fault::Closed:
            return tr("The other side has left.");
        case Fault::Dropped:
            return tr("The connection was lost. Check the network, then connect again.");
        case Fault::Silent:
            return tr("The other side has stopped answering. Check the network, then connect again.");
        case Fault::Refused:
            return tr(
                "Nothing is listening at that address. Check the address and port on the host's screen.");
        case Fault::TimedOut:
            return tr(
                "No answer came in time. Check the address, and that the host's firewall lets SudoDuel in.");
        case Fault::UnknownName:
            return tr(
                "No computer has that name. Check the spelling, or use the address on the host's screen.");
        case Fault::Unreachable:
            return tr("That address cannot be reached from here. Check that you are on the same network.");
        case Fault::NotSudoDuel:
            return tr("What answers at that address is not SudoDuel. Check the port.");
        case Fault::WrongService:
            return tr("That is a lobby where a game was expected, or the reverse. Check the port.");
        case Fault::TheirVersionIsOlder:
            return tr("The other side runs an older SudoDuel. Ask them to update.");
        case Fault::OurVersionIsOlder:
            return tr("The other side runs a newer SudoDuel. Update yours.");
        case Fault::PasswordNeeded:
            return tr("A password is needed. Ask the host for it.");
        case Fault::WrongPassword:
            return tr("The password is wrong. Ask the host for it, and try again.");
        case Fault::NoPasswordThere:
            return tr("The other side uses no password. Check the address, or connect without one.");
        case Fault::BadProof:
            return tr("The lobby and this game could not prove who they are to each other. Someone may be in "
                      "between; try another network.");
        case Fault::WrongCode:
            return tr("No room in this lobby has that code. Check the four letters with the host.");
        case Fault::LobbyKeyChanged:
            return tr("This is not the lobby that was at that address before. If it was set up afresh, "
                      "forget the old one and connect again.");
        case Fault::SeatLost:
            return tr("You were away for too long, so the match went on without you.");
        case Fault::SignedInElsewhere:
            return tr(
                "You have signed in to this lobby from another game. Close that one, and connect again.");
        case Fault::TooManyConnections:
            return tr("The other side has too many connections. Try again in a moment.");
        case Fault::Malformed:
            return tr("The other side sent something that makes no sense, so the link was closed.");
        case Fault::FrameTooLarge:
            return tr("The other side sent a message that is too large, so the link was closed.");
        case Fault::TooFast:
            return tr("The other side sent too many messages, so the link was closed.");
        case Fault::NotReading:
            return tr("The other side stopped reading, so the link was closed.");
        case Fault::RoomFull:
            return tr("That room is full. Wait for a seat, or host a game of your own.");
        case Fault::Kicked:
            return tr("The host removed you from the room. Join another, or host your own.");
        case Fault::UnfairDraw:
            return tr("The puzzle was not drawn fairly, so the match did not start. Play someone else.");
        }
        return {};
    }
};

} // namespace

const char *idOf(Fault fault)
{
    constexpr std::array ids{"closed",
                             "dropped",
                             "silent",
                             "refused",
                             "timed out",
                             "unknown name",
                             "unreachable",
                             "not SudoDuel",
                             "wrong service",
                             "older version",
                             "newer version",
                             "password needed",
                             "wrong password",
                             "no password there",
                             "bad proof",
                             "too many connections",
                             "malformed message",
                             "frame too large",
                             "too fast",
                             "not reading",
                             "room full",
                             "kicked",
                             "unfair draw",
                             "wrong code",
                             "lobby key changed",
                             "signed in elsewhere",
                             "seat lost"};
    static_assert(ids.size() == indexOf(lastFault) + 1);
    return ids[indexOf(fault)];
}

bool isAccident(Closure closure)
{
    using enum Fault;
    constexpr std::array accidents{Dropped, Silent, Refused, TimedOut, UnknownName, Unreachable, NotReading};
    // A side that moves to another link says Dropped on the old one, and one whose new link stalls before
    // the greeting says TimedOut.
    if (closure.byOtherSide)
        return closure.fault == Dropped || closure.fault == TimedOut;
    return std::ranges::count(accidents, closure.fault) > 0;
}

QString describe(Closure closure)
{
    const QString blamed = closure.byOtherSide ? FaultText::whenBlamed(closure.fault) : QString();
    return blamed.isNull() ? FaultText::of(closure.fault) : blamed;
}

QString describeOldGame(const QString &player)
{
    return FaultText::tr("%1's game is too old for this.").arg(player);
}

QString describeOldLobby()
{
    return FaultText::tr("This lobby is too old for this.");
}

} // namespace sudoduel
