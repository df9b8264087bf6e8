#pragma once

#include "net/wire/friend_messages.h"

namespace sudoduel {

/// One piece of feedback in four lines: the name, the key, the release and system, and the words. The sender,
/// the file and the lobby's operator all get this form. Whatever it is given, it holds nothing that a
/// terminal would obey.
QString feedbackText(const PublicKey &sender, const to_lobby::PostFeedback &feedback);

} // namespace sudoduel
