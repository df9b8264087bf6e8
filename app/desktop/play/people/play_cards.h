#pragma once

#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/picture.h"
#include "app/desktop/play/people/play_rows.h"

// The buttons of the Play screen. Each keeps its words in its accessible name and description.

namespace sudoduel {

/// A way to play, with a picture.
class WayCard : public Button
{
    Q_OBJECT

public:
    WayCard(const QString &title, const QString &detail, const QColor &colour, Picture::Drawing picture);

    /// A box of a grid, with a cell filled for each '#' of the nine in `cells`.
    static Picture::Drawing boxOf(std::string_view cells, const QColor &colour);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QColor m_colour;
    Picture::Drawing m_picture;
};

/// The player's own name and badge.
class SelfButton : public Button
{
    Q_OBJECT

public:
    SelfButton(const QString &name, const QString &detail, const Badge &badge);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Badge m_badge;
};

/// Something that everyone nearby is asked to.
struct Invitation
{
    QString title;
    QString detail;
    QString action;

    bool operator==(const Invitation &) const = default;
};

class InvitationBanner : public Button
{
    Q_OBJECT

public:
    void setInvitation(const Invitation &invitation);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Invitation m_invitation;
};

class RowButton : public Button
{
    Q_OBJECT

public:
    const PlayRow &row() const { return m_row; }
    /// Repaints only if it looks different.
    void setRow(const PlayRow &row);
    /// With the status beside the name, and not under it.
    void setSlim(bool slim);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    PlayRow m_row;
    bool m_isSlim = false;
};

} // namespace sudoduel
