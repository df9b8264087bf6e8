#pragma once

#include "app/desktop/home/menu_screen.h"
#include "app/desktop/kit/screens/popup.h"
#include "tests/support/game_window.h"

#include <QThreadPool>

namespace sudoduel::test {

/// Shows screens in one look and language. It finds its way by signals and keys, not by words.
class Tour
{
public:
    /// `shown` is the screen, or the card over it.
    using Visitor = std::function<void(const QString &name, QWidget &shown)>;

    Tour(QSize size, const Look &look, Language language, Visitor visit)
        : m_size(size)
        , m_look(look)
        , m_language(language)
        , m_visit(std::move(visit))
    {}

protected:
    QSize size() const { return m_size; }

    void dress(GameWindow &game) const
    {
        game.context.settings.setLook(m_look);
        game.context.settings.setLanguage(m_language);
    }

    void stop(GameWindow &game, const QString &name) const
    {
        for (QThreadPool *pool : qApp->findChildren<QThreadPool *>())
            pool->waitForDone();
        game.run();
        game.run();
        auto *popup = game.window.currentScreen()->findChild<Popup *>();
        m_visit(name, popup ? *popup : *game.window.currentScreen());
    }

    static void await(GameWindow &game, const std::function<bool()> &condition)
    {
        if (!game.eventually(condition))
            qFatal("The tour has lost its way");
    }

    static MenuScreen &menu(GameWindow &game)
    {
        game.window.showMenu();
        return *game.showing<MenuScreen>();
    }

private:
    QSize m_size;
    Look m_look;
    Language m_language;
    Visitor m_visit;
};

} // namespace sudoduel::test
