#pragma once

#include <QWidget>

#include <compare>
#include <optional>

namespace sudoduel {

/// A cell as it lies on the screen, counted from 0 at the top left; or the header of a row or column.
struct GridPlace
{
    /// As the column of a row's header, and as the row of a column's.
    static constexpr int header = -1;

    int row = 0;
    int column = 0;

    constexpr bool isHeader() const { return row == header || column == header; }
    constexpr auto operator<=>(const GridPlace &) const = default;
};

/// The base of a self-painted board of any size, which screen readers then see as a table.
/// Its functions are given only places that exist, and are not called while nobody listens.
class GridWidget : public QWidget
{
    Q_OBJECT

public:
    explicit GridWidget(QWidget *parent = nullptr);

    virtual int rowCount() const = 0;
    virtual int columnCount() const = 0;
    /// Whether something can be written beside each row and column.
    virtual bool hasHeaders() const { return false; }

    /// In the widget's coordinates.
    virtual QRectF rectAt(GridPlace place) const = 0;
    /// What a sighted player sees there, and no more. The table adds a cell's position; a header must
    /// name its own line, and is passed over while its text is empty.
    virtual QString textAt(GridPlace place) const = 0;

    /// Nothing on a board that is only watched.
    virtual std::optional<GridPlace> cursorPlace() const = 0;
    virtual bool isSelected(GridPlace place) const { return place == cursorPlace(); }
    /// Moves the cursor as a click would. Only a board that has a cursor is asked to.
    virtual void selectPlace(GridPlace place) = 0;

protected:
    /// Tells screen readers what differs. Call it after changing a text, the cursor or the selection.
    void reportChanges();

    void focusInEvent(QFocusEvent *event) override;
};

} // namespace sudoduel
