#pragma once

#include "app/desktop/party/views/name_plate.h"
#include "app/desktop/party/views/party_view.h"

#include <QStringList>

namespace sudoduel {

/// As much of the standings or the bracket as can be read at once, laid out from left to right.
struct BoardPage
{
    struct Heading
    {
        QRect area;
        QString text;
        bool operator==(const Heading &) const = default;
    };

    std::vector<NamePlate> plates;
    std::vector<Heading> headings;
    /// Thin rectangles, from each match of a bracket to the next.
    std::vector<QRect> lines;
    /// For a screen reader.
    QStringList sentences;
};

/// Everyone, on at least one page. `rowHeight` is in pixels.
std::vector<BoardPage> standingsPages(const PartyView &view, QSize size, int rowHeight);

/// The round that is being played and the two after it, or the last three. Each page leads from up to eight
/// entrants to one. The view must have a bracket.
std::vector<BoardPage> bracketPages(const PartyView &view, QSize size, int rowHeight);

} // namespace sudoduel
