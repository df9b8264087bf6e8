#pragma once

#include "app/desktop/party/views/party_view.h"

#include <QWidget>

namespace sudoduel {

/// The best three, on steps.
class Podium : public QWidget
{
    Q_OBJECT

public:
    explicit Podium(QWidget *parent = nullptr);

    void setView(const PartyView &view);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void paintPlace(QPainter &painter, std::size_t place) const;

    std::vector<ListedEntrant> m_best;
};

} // namespace sudoduel
