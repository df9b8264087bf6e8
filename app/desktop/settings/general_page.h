#pragma once

#include "app/desktop/kit/preferences/settings.h"

#include <QWidget>

namespace sudoduel {

/// Language, look and sound. Every change goes straight to the settings.
class GeneralPage : public QWidget
{
    Q_OBJECT

public:
    explicit GeneralPage(Settings &settings);

    /// Both volumes and the mute, which the menu of a match has too.
    static QLayout *volumeControls(Settings &settings);

private:
    QLayout *lookColumn();
    QLayout *soundColumn();
    QWidget *languageStepper();
    QWidget *lookToggle(const QString &text, bool Look::*field);

    Settings &m_settings;
};

} // namespace sudoduel
