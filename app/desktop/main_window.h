#pragma once

#include "app/desktop/flows/flow.h"
#include "net/time/clock.h"

#include <QWidget>

namespace sudoduel {

struct Context;
struct Replay;
class ConnectFlow;

/// Shows one screen at a time, scales it, and leads from the menu into each flow.
class MainWindow : public QWidget, public Navigator
{
    Q_OBJECT

public:
    explicit MainWindow(Context &context);
    ~MainWindow() override;

    void present(Screen *screen) override;
    Screen *currentScreen() const { return m_screen; }

    void showMenu(const QString &error = {});
    void showReplay(const Replay &replay);
    /// Replaces whatever flow was running.
    ConnectFlow &startConnecting();

protected:
    void resizeEvent(QResizeEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

private:
    void showPlay();
    void showAbilities();
    void updateTitle();

    Context &m_context;
    Screen *m_screen = nullptr;
    LaterPtr<ConnectFlow> m_connecting;
    /// Set once the window has been asked to close during a match.
    std::unique_ptr<Timer> m_closeTimer;
};

} // namespace sudoduel
