#pragma once

#include "app/desktop/party/views/live_board_view.h"
#include "app/desktop/party/views/party_view.h"

namespace sudoduel {

/// The closest running match as two boards, and under them the next few as bars.
class LiveStage : public QWidget
{
    Q_OBJECT

public:
    explicit LiveStage(QWidget *parent);

    /// `matches` must not be empty. Their players' names are in `view`.
    void setMatches(const std::vector<LiveMatch> &matches, const PartyView &view);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    struct Bar
    {
        QString name;
        int percent = 0;
        bool operator==(const Bar &) const = default;
    };
    using Card = std::optional<std::array<Bar, 2>>;

    QRect areaOfCard(int index) const;

    std::array<LiveBoardView *, 2> m_boards;
    std::array<Card, limits::liveMatches - 1> m_cards;
};

} // namespace sudoduel
