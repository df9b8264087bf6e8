#include "app/desktop/kit/access/assistance.h"

#include <QAccessibleWidget>
#include <QWidget>

namespace sudoduel {
namespace {

constexpr const char *roleProperty = "accessibleRole";

/// QAccessible::isActive() asks only the platform, and so misses QAccessible::setActive(), which is
/// the one public way to listen on a platform that has no accessibility of its own.
class Activation : public QAccessible::ActivationObserver
{
public:
    Activation() { QAccessible::installActivationObserver(this); }
    ~Activation() override { QAccessible::removeActivationObserver(this); }
    Q_DISABLE_COPY_MOVE(Activation)

    bool isActive() const { return m_active; }
    void accessibilityActiveChanged(bool active) override { m_active = active; }

private:
    bool m_active = false;
};

Activation activation;

QAccessibleInterface *createWithRole(const QString &, QObject *object)
{
    auto *widget = qobject_cast<QWidget *>(object);
    const QVariant role = widget ? widget->property(roleProperty) : QVariant();
    return role.isValid() ? new QAccessibleWidget(widget, role.value<QAccessible::Role>()) : nullptr;
}

} // namespace

bool isAssisted()
{
    return activation.isActive() || QAccessible::isActive();
}

void setAccessibleRole(QWidget &widget, QAccessible::Role role)
{
    QAccessible::installFactory(createWithRole);
    widget.setProperty(roleProperty, QVariant::fromValue(role));
}

} // namespace sudoduel
