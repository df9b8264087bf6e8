#pragma once

#include "app/common/contacts.h"
#include "app/desktop/kit/screens/screen.h"

namespace sudoduel {

class Picture;
class Table;

/// How the player appears to others, and whom they remember.
class SelfScreen : public Screen
{
    Q_OBJECT

public:
    /// It follows the contacts, which must outlive it.
    SelfScreen(const QString &name, const PublicKey &key, const Contacts &contacts);

signals:
    /// Never with an empty name.
    void nameChanged(const QString &name);
    void nextBadgeRequested();
    void contactChosen(const sudoduel::Contact &contact);

private:
    void refresh();

    const Contacts &m_contacts;
    std::vector<Contact> m_listed;
    Picture *m_badge;
    Table *m_table;
};

} // namespace sudoduel
