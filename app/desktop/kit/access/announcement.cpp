#include "app/desktop/kit/access/announcement.h"

#include "app/desktop/kit/access/assistance.h"

#include <QWidget>

namespace sudoduel {
namespace {

constexpr qsizetype noticesKept = 8;

/// A widget of no size whose name is the announcement.
///
/// Qt has no announcement event before 6.8. Its AT-SPI bridge drops QAccessible::Alert, and Orca
/// ignores a new name on anything but the focus; but it does read a notification that appears.
class Notice : public QWidget
{
    Q_OBJECT

public:
    Notice(QWidget &source, const QString &text)
        : QWidget(source.window())
        , m_source(&source)
    {
        setAccessibleRole(*this, QAccessible::Notification);
        setAccessibleName(text);
        resize(0, 0);
        connect(&source, &QObject::destroyed, this, &QObject::deleteLater);
    }

    bool isFrom(const QWidget &source) const { return m_source == &source; }

private:
    const QWidget *m_source;
};

/// Oldest first.
QList<Notice *> noticesAround(const QWidget &source)
{
    return source.window()->findChildren<Notice *>(Qt::FindDirectChildrenOnly);
}

} // namespace

void announce(QWidget &source, const QString &text)
{
    if (!isAssisted() || !source.isVisible() || text.isEmpty())
        return;
    if (const QList<Notice *> notices = noticesAround(source); notices.size() >= noticesKept)
        delete notices.first();
    (new Notice(source, text))->show();
}

void retractAnnouncements(const QWidget &source)
{
    if (!isAssisted())
        return;
    for (const Notice *notice : noticesAround(source)) {
        if (notice->isFrom(source))
            delete notice;
    }
}

} // namespace sudoduel

#include "announcement.moc"
