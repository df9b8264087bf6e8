#pragma once

namespace sudoduel {

/// In percent. Muting keeps both levels, so that they come back afterwards.
struct Volumes
{
    int effects = 70;
    int music = 30;
    bool muted = false;

    bool operator==(const Volumes &) const = default;
};

} // namespace sudoduel
