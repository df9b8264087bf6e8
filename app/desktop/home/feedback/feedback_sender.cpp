#include "app/desktop/home/feedback/feedback_sender.h"

#include "app/common/feedback_text.h"
#include "app/desktop/home/feedback/feedback_screen.h"
#include "app/desktop/kit/context.h"
#include "app/desktop/play/lobby/lobby_controller.h"
#include "app/files/text/text_file.h"
#include "net/wire/text.h"

#include <QDateTime>

namespace sudoduel {

FeedbackSender::FeedbackSender(Context &context, LobbyController &lobby, FeedbackScreen &screen)
    : QObject(&screen)
    , m_context(context)
    , m_lobby(lobby)
    , m_screen(screen)
{
    connect(&screen, &FeedbackScreen::edited, this, &FeedbackSender::refresh);
    connect(&screen, &FeedbackScreen::submitted, this, &FeedbackSender::submit);
    connect(&lobby, &LobbyController::changed, this, [this] {
        m_awaited && !destination() ? giveUp(tr("The lobby was lost before it answered.")) : refresh();
    });
    refresh();
    if (lobby.client() && lobby.client()->isTooOldFor(to_lobby::PostFeedback::needs()))
        screen.showProblem(describeOldLobby());
}

LobbyClient *FeedbackSender::destination() const
{
    LobbyClient *client = m_lobby.client();
    const bool takesIt =
        client && client->isSignedIn() && !client->isTooOldFor(to_lobby::PostFeedback::needs());
    return takesIt && !m_wasRefused ? client : nullptr;
}

to_lobby::PostFeedback FeedbackSender::draft() const
{
    const QStringList about{"SudoDuel " + QCoreApplication::applicationVersion(),
                            QSysInfo::prettyProductName(), QLocale().bcp47Name()};
    return {{},
            tidyLine(m_context.name, limits::nameLength),
            tidyLine(about.join(", "), limits::chatLength),
            m_screen.words()};
}

QString FeedbackSender::draftText() const
{
    const LobbyClient *client = destination();
    return feedbackText((client ? client->login().identity : m_context.identity).key(), draft());
}

void FeedbackSender::refresh()
{
    m_screen.setDestination(destination() ? std::optional(m_lobby.status().name) : std::nullopt);
    m_screen.setPreview(draftText());
    m_screen.setWaiting(!m_awaited.isNull());
}

void FeedbackSender::submit()
{
    LobbyClient *client = destination();
    if (!client)
        return saveAsFile();
    to_lobby::PostFeedback post = draft();
    post.id = randomBytes<PostId>();
    m_awaited = new QObject(this);
    client->on<to_player::Posted>(m_awaited, [this, id = post.id](const to_player::Posted &answer) {
        if (answer.id == id)
            settle(answer.outcome);
    });
    client->send(post);
    refresh();
}

void FeedbackSender::saveAsFile()
{
    const QString time =
        QDateTime::fromMSecsSinceEpoch(m_context.clock.wallTime().count()).toString("yyyy-MM-dd-HHmmss");
    QString path = m_context.folder.pathOf("feedback/" + time + ".txt");
    for (int number = 2; QFile::exists(path); ++number)
        path = m_context.folder.pathOf(QString("feedback/%1-%2.txt").arg(time).arg(number));
    if (const auto saved = saveFile(path, draftText().toUtf8() + '\n'); !saved)
        return m_screen.showProblem(saved.error());
    m_screen.showDone(tr("Thank you! It is saved as %1").arg(displayPath(path)));
}

void FeedbackSender::settle(Posting outcome)
{
    if (outcome != Posting::Stored)
        return giveUp(tr("The lobby cannot take more feedback just now."));
    std::exchange(m_awaited, nullptr)->deleteLater();
    refresh();
    m_screen.showDone(tr("Thank you! The lobby has your feedback."));
}

void FeedbackSender::giveUp(const QString &reason)
{
    m_wasRefused = true;
    std::exchange(m_awaited, nullptr)->deleteLater();
    refresh();
    m_screen.showProblem(reason);
}

} // namespace sudoduel
