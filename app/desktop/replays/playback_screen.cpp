#include "app/desktop/replays/playback_screen.h"

#include "app/desktop/kit/look/wording.h"
#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/text.h"
#include "app/desktop/match/panels/race_meter.h"
#include "core/match/review.h"

#include <QKeyEvent>
#include <QSlider>

namespace sudoduel {
namespace {

constexpr Millis tick = 100ms;
constexpr Millis longestAnimatedStep = 1s;
constexpr int fastestSpeed = 8;

/// Leaves Up and Down to the screen, or the arrows could never lead away from it.
class TimeSlider final : public QSlider
{
public:
    TimeSlider()
        : QSlider(Qt::Horizontal)
    {}

protected:
    void keyPressEvent(QKeyEvent *event) override
    {
        event->key() == Qt::Key_Up || event->key() == Qt::Key_Down ? event->ignore()
                                                                   : QSlider::keyPressEvent(event);
    }
};

Millis lengthOf(const Replay &replay)
{
    const Match match = Match::after(replay);
    return std::min(match.state().ending || match.state().rule().hasTimeLimit ? match.settlesAt()
                                                                              : match.state().lastCommandAt,
                    longestTimeLimit);
}

} // namespace

PlaybackScreen::PlaybackScreen(Clock &clock, const Replay &replay, SeatIndex own)
    : SplitScreen(clock, replay.setup, own)
    , m_clock(clock)
    , m_replay(replay)
    , m_own(own)
    , m_end(lengthOf(replay))
    , m_match(replay.setup)
    , m_time((new Text({}, 3.7))->centred())
    , m_slider(new TimeSlider)
    , m_play(new Button)
    , m_timer(clock.makeTimer([this] { advance(); }))
{
    m_slider->setLayoutDirection(Qt::LeftToRight);
    m_slider->setAccessibleName(tr("Time"));
    m_slider->setRange(0, static_cast<int>(m_end.count()));
    m_slider->setSingleStep(static_cast<int>(Millis(1s).count()));
    m_slider->setPageStep(static_cast<int>(Millis(10s).count()));
    connect(m_slider, &QSlider::valueChanged, this, [this](int value) { seek(Millis(value)); });
    m_play->onClick(this, [this] { setPlaying(!m_playing); });
    auto *speed = new Button(tr("Speed ×%1").arg(m_speed));
    speed->onClick(this, [this, speed] {
        m_speed = m_speed == fastestSpeed ? 1 : 2 * m_speed;
        speed->setText(tr("Speed ×%1").arg(m_speed));
    });
    setMiddle(column({m_time, raceMeter(), Stretch{}, m_slider, m_play, speed, Stretch{2},
                      (new Button(tr("Back")))->onClick(this, &Screen::backRequested)}));
    setFocusProxy(m_play);
    featureWhoeverIsPicked();
    seek(0ms);
    setPlaying(true);
}

void PlaybackScreen::seek(Millis time)
{
    const bool animated = time >= m_now && time - m_now <= longestAnimatedStep;
    if (time < m_now) {
        m_match = Match(m_replay.setup);
        m_applied = 0;
    }
    m_now = time;
    Events events;
    for (; m_applied < m_replay.commands.size() && m_replay.commands[m_applied].at <= time; ++m_applied)
        std::ranges::copy(m_match.apply(m_replay.commands[m_applied]), std::back_inserter(events));

    SeatView view = clearViewOf(m_match.state(), time);
    view.self = m_own;
    view.rival = rivalOf(m_replay.setup, m_own);
    if (animated) {
        showView(view);
        showEvents(events);
    } else {
        skipToView(view);
    }
    m_time->setText(Wording::clock(time));
}

void PlaybackScreen::setPlaying(bool playing)
{
    m_playing = playing;
    m_play->setText(playing ? tr("Pause") : tr("Play"));
    if (!playing)
        return m_timer->stop();
    if (m_now >= m_end)
        m_slider->setValue(0);
    m_timer->startAt(m_clock.now() + tick);
}

void PlaybackScreen::advance()
{
    if (!m_slider->isSliderDown())
        m_slider->setValue(static_cast<int>((m_now + tick * m_speed).count()));
    setPlaying(m_now < m_end);
}

} // namespace sudoduel
