#pragma once

#include "core/match/command.h"
#include "net/wire/crypto.h"

#include <QCborValue>

#include <vector>

namespace sudoduel {

/// A match's setup and commands in the bytes that its players sign. Each is encoded once, although the
/// list is signed and checked again and again as it grows.
class SignedList
{
public:
    /// `sent` is the list as its host sent it, which may have fields that this release lacks.
    explicit SignedList(const Replay &replay, const QCborValue &sent = {});

    void append(const Command &command, const QCborValue &sent);

    /// How many commands it has.
    int size() const { return static_cast<int>(m_ends.size()) - 1; }
    /// Of the setup and so many commands, from 0 to size().
    Digest digestUpTo(int count) const;

private:
    QByteArray m_setup;
    QByteArray m_commands;
    /// For each count of commands, how many bytes they take.
    std::vector<qsizetype> m_ends{0};
};

} // namespace sudoduel
