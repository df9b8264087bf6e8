#include "tests/listening/screen_reader.h"

#include <QAccessibleBridge>
#include <QRegularExpression>

namespace sudoduel::test {
namespace {

class ListeningBridge : public QAccessibleBridge
{
public:
    void setRootObject(QAccessibleInterface *) override {}

    void notifyAccessibilityUpdate(QAccessibleEvent *event) override
    {
        const QAccessibleInterface *source = event->accessibleInterface();
        if (!source || !source->isValid())
            return;
        if (event->type() == QAccessible::ObjectShow && source->role() == QAccessible::Notification)
            heard.announced << nameOf(source);
        else if (event->type() == QAccessible::Focus)
            heard.focused << nameOf(source);
        else if (event->type() == QAccessible::NameChanged && source->role() == QAccessible::Cell)
            heard.renamedCells << nameOf(source);
    }
};

} // namespace

Heard heard;

QStringList takeAnnounced()
{
    return std::exchange(heard.announced, {});
}

QString nameOf(const QAccessibleInterface *accessible)
{
    static const QRegularExpression plural(R"(\b(point|second|jotting|mark)(\(s\)|s))");
    return accessible->text(QAccessible::Name).replace(plural, "\\1");
}

QStringList textsUnder(const QAccessibleInterface *node)
{
    QStringList texts;
    for (const QAccessible::Text kind :
         {QAccessible::Name, QAccessible::Description, QAccessible::Value, QAccessible::Help})
        texts << node->text(kind);
    for (int index = 0; index < node->childCount(); ++index)
        texts << textsUnder(node->child(index));
    return texts;
}

/// Qt 6.4 calls an update handler only on a platform with a live screen reader, but gives a bridge
/// every event even offscreen.
class ListeningPlugin : public QAccessibleBridgePlugin
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QAccessibleBridgeFactoryInterface_iid FILE "screen_reader.json")

public:
    QAccessibleBridge *create(const QString &) override { return new ListeningBridge; }
};

} // namespace sudoduel::test

Q_IMPORT_PLUGIN(ListeningPlugin)

#include "screen_reader.moc"
