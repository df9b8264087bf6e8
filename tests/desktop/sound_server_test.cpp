#include "app/desktop/kit/audio/speaker.h"
#include "tests/support/mixing.h"

#include <QTest>

#include <atomic>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

/// A sound server that can hang, and go away. A caller on the test's own thread would hang the test.
struct SoundServer
{
    void answer()
    {
        ++waiting;
        isHung.wait(true);
        --waiting;
    }

    void wake()
    {
        isHung = false;
        isHung.notify_all();
    }

    std::atomic<bool> isHung = false;
    /// Which run of the server this is; 0 while there is none.
    std::atomic<int> run = 1;
    std::atomic<int> waiting = 0;
    std::atomic<int> attempts = 0;
    /// The run that a device is playing to, or 0.
    std::atomic<int> playingTo = 0;
    std::atomic<Mixer *> mixer = nullptr;
};

class FakeDevice final : public AudioDevice
{
public:
    explicit FakeDevice(const std::shared_ptr<SoundServer> &server)
        : m_server(server)
        , m_run(server->run)
    {}

    ~FakeDevice() override
    {
        m_server->answer();
        m_server->playingTo = 0;
    }

    bool isWorking() const override
    {
        m_server->answer();
        return m_run != 0 && m_run == m_server->run;
    }

    void setPaused(bool paused) override
    {
        m_server->answer();
        m_server->playingTo = paused ? 0 : m_run;
    }

private:
    std::shared_ptr<SoundServer> m_server;
    int m_run;
};

Output::Opener openerFor(const std::shared_ptr<SoundServer> &server)
{
    return [server](Mixer &mixer) {
        server->answer();
        server->mixer = &mixer;
        auto device = std::make_unique<FakeDevice>(server);
        ++server->attempts;
        return device;
    };
}

} // namespace

class SoundServerTest : public QObject
{
    Q_OBJECT

private slots:
    void aServerThatHangsFromTheStartHoldsNothingUp()
    {
        const auto server = std::make_shared<SoundServer>();
        server->isHung = true;
        Speaker speaker;
        speaker.open(openerFor(server));
        QTRY_COMPARE(server->waiting, 1);
        speaker.play(Sound::Click);
        QVERIFY(!speaker.hasDevice());
        server->wake();
        QTRY_COMPARE(server->playingTo, 1);
        QVERIFY(speaker.hasDevice());
    }

    void aServerThatHangsInPlayHoldsUpNeitherPlayNorTheEnd()
    {
        const auto server = std::make_shared<SoundServer>();
        {
            Speaker speaker;
            speaker.open(openerFor(server));
            QTRY_COMPARE(server->playingTo, 1);
            server->isHung = true;
            QTRY_COMPARE(server->waiting, 1);
            speaker.setVolumes(onlyEffects);
            speaker.play(Sound::Win);
        }
        QCOMPARE(server->waiting, 1);
        server->wake();
        QTRY_COMPARE(server.use_count(), 1);
    }

    void soundComesWhenAServerStartsAndReturnsWhenItRestarts()
    {
        const auto server = std::make_shared<SoundServer>();
        server->run = 0;
        Speaker speaker;
        speaker.open(openerFor(server));
        QTRY_VERIFY(server->attempts > 0);
        QVERIFY(!speaker.hasDevice());
        for (const int run : {1, 2}) {
            server->run = run;
            QTRY_COMPARE_WITH_TIMEOUT(server->playingTo, run, 20'000);
        }
    }

    void effectsThatNobodyFetchesAreNotHeardLate()
    {
        const auto server = std::make_shared<SoundServer>();
        Speaker speaker;
        speaker.setVolumes(onlyEffects);
        speaker.open(openerFor(server));
        QTRY_VERIFY(speaker.hasDevice());
        speaker.play(Sound::Win);
        QVERIFY(!speaker.isPaused());
        QTRY_VERIFY(server->mixer.load()->isSilent());
    }
};

QTEST_GUILESS_MAIN(SoundServerTest)
#include "sound_server_test.moc"
