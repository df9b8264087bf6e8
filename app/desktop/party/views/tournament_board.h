#pragma once

#include "app/desktop/party/views/board_pages.h"

#include <QWidget>

namespace sudoduel {

/// The bracket of a knockout, or else the standings, a page at a time. It repaints only the lines that
/// change.
class TournamentBoard : public QWidget
{
    Q_OBJECT

public:
    /// `rowHeight` is in em.
    explicit TournamentBoard(double rowHeight, QWidget *parent = nullptr);

    /// Until a page is turned, the one on show is that which the player is on.
    void setView(const PartyView &view);
    /// From the last to the first.
    void turnPage();

    int pageCount() const { return static_cast<int>(m_pages.size()); }
    /// From 0.
    int pageNumber() const;
    const BoardPage &page() const { return m_shown; }

signals:
    /// Its number, or how many there are, may be another.
    void paged();

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void layOut();
    void showPage();
    QRect placed(const QRect &area) const;

    double m_rowHeight;
    PartyView m_view;
    std::vector<BoardPage> m_pages{1};
    std::optional<int> m_turnedTo;
    BoardPage m_shown;
};

} // namespace sudoduel
