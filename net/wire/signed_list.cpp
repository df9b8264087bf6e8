#include "net/wire/signed_list.h"

#include "net/wire/match_layouts.h"

#include <QCborStreamWriter>

namespace sudoduel {
namespace {

/// What comes before the items of an array in CBOR.
QByteArray headOfArray(int items)
{
    QByteArray head;
    QCborStreamWriter(&head).startArray(items);
    return head;
}

} // namespace

SignedList::SignedList(const Replay &replay, const QCborValue &sent)
    : m_setup(wire::asSent(replay.setup, sent[0]).toCbor())
{
    const QCborArray sentCommands = sent[1].toArray();
    for (const Command &command : replay.commands)
        append(command, sentCommands.at(size()));
}

void SignedList::append(const Command &command, const QCborValue &sent)
{
    m_commands += wire::asSent(command, sent).toCbor();
    m_ends.push_back(m_commands.size());
}

Digest SignedList::digestUpTo(int count) const
{
    return digestOf(headOfArray(2) + m_setup + headOfArray(count) + m_commands.first(m_ends[count]));
}

} // namespace sudoduel
