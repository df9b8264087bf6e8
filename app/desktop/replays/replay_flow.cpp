#include "app/desktop/replays/replay_flow.h"

#include "app/desktop/kit/context.h"
#include "app/desktop/kit/widgets/file_chooser.h"
#include "app/desktop/match/result_screen.h"
#include "app/desktop/replays/playback_screen.h"
#include "app/desktop/replays/replays_screen.h"
#include "app/desktop/replays/review_screen.h"
#include "app/files/replay_file.h"

#include <QPointer>

namespace sudoduel {

ReplayFlow::ReplayFlow(Context &context, Navigator &navigator)
    : m_context(context)
    , m_navigator(navigator)
{}

void ReplayFlow::showList()
{
    auto *list = m_navigator.open<ReplaysScreen>(m_context.folder.pathOf("replays"), m_lastOpened);
    const auto open = [this, list](const QString &path) { openFile(*list, path); };
    connect(list, &ReplaysScreen::chosen, this, open);
    connect(list, &ReplaysScreen::openRequested, this,
            [list, open] { chooseFileToOpen(*list, tr("Open a replay"), open); });
    connect(list, &Screen::backRequested, this, &ReplayFlow::ended);
}

void ReplayFlow::openFile(ReplaysScreen &list, const QString &path)
{
    m_lastOpened = path;
    m_task.start(
        [this, list = QPointer(&list), path](const std::stop_token &, const BackgroundTask::Post &post) {
            post([this, list, path, replay = readReplayFile(path)] {
                // The player may have gone elsewhere meanwhile.
                if (!list || !list->isVisible())
                    return;
                if (replay)
                    showResult(*replay, [this] { showList(); });
                else
                    list->setError(replay.error().inFile(QFileInfo(path).fileName()));
            });
        });
}

void ReplayFlow::showReplay(const Replay &replay)
{
    showResult(replay, [this] { emit ended(); });
}

void ReplayFlow::showResult(const Replay &replay, const std::function<void()> &done)
{
    auto *result = new ResultScreen({replay}, false);
    result->setRematch(ResultScreen::Rematch::Impossible, {});
    leadOnFrom(*result, {replay}, [this, replay, done] { showResult(replay, done); });
    connect(result, &Screen::backRequested, this, done);
    m_navigator.present(result);
}

void ReplayFlow::leadOnFrom(const ResultScreen &result, const MatchReport &report,
                            const std::function<void()> &back)
{
    connect(&result, &ResultScreen::playbackRequested, this, [this, report, back] {
        auto *playback =
            m_navigator.open<PlaybackScreen>(m_context.clock, report.replay, report.self.value_or(0));
        playback->addCommentary(m_context.speaker);
        connect(playback, &Screen::backRequested, this, back);
    });
    connect(&result, &ResultScreen::reviewRequested, this, [this, report, back] {
        const auto *review = m_navigator.open<ReviewScreen>(report, m_context);
        connect(review, &Screen::backRequested, this, back);
        connect(review, &ReviewScreen::practiceRequested, this, &ReplayFlow::practiceRequested);
        connect(review, &ReviewScreen::drillRequested, this, &ReplayFlow::drillRequested);
    });
}

} // namespace sudoduel
