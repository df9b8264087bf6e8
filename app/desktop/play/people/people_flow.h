#pragma once

#include "app/desktop/kit/input/input_watch.h"
#include "app/desktop/kit/screens/navigator.h"
#include "app/desktop/play/people/challenge_prompt.h"
#include "app/desktop/play/people/play_cards.h"

namespace sudoduel {

class NearbyPeople;
class PlayScreen;

/// The player among other people, for as long as the window lasts: who is here, how the player appears to
/// them, and the challenges between them.
class PeopleFlow : public QObject
{
    Q_OBJECT

public:
    PeopleFlow(Context &context, Navigator &navigator);
    ~PeopleFlow() override;

    /// Until then, nothing is sent to the local networks or heard from them.
    void start(std::uint16_t port = limits::discoveryPort);
    /// The same, once the first frame has had its time.
    void startSoon();
    /// It counts until it is destroyed. Someone whom two sources know is reached through the first.
    void addSource(PeopleSource &source);

    /// Also for when the name has changed. It turns to Away by itself.
    void setActivity(Activity activity);
    /// Whether sightings stay fresh even while the player is not to be disturbed. From the next
    /// setActivity().
    void keepLooking(bool keeps) { m_keepsLooking = keeps; }
    /// Keeps its list up to date, and acts on what is pressed there.
    void fill(PlayScreen &screen);
    void setInvitation(const std::optional<Invitation> &invitation);
    /// Another computer has not answered. The Play screen offers advice, now or if it is opened soon.
    void suspectFirewall();
    /// The rooms and lobbies nearby.
    std::vector<Sighting> sightings() const;
    /// Of the one person listed who has that name.
    std::optional<PublicKey> keyOfOnly(const QString &name) const;

    ChallengePrompt &prompt() { return m_prompt; }
    const InputWatch &input() const { return m_input; }

signals:
    /// A challenge has become a match. The receiver is to take the source's peer.
    void seated(sudoduel::PeopleSource &source);
    void sightingChosen(const sudoduel::Sighting &sighting);
    void sightingsChanged();
    void elsewhereRequested();
    void quickPlayRequested();
    void tournamentRequested();
    void invitationAccepted();
    void playRequested();
    void nameChanged();

private:
    /// One for each key.
    std::vector<Person> everyone() const;
    /// Null if none has them online.
    PeopleSource *sourceOf(const PublicKey &key) const;
    /// Null if none has a challenge.
    PeopleSource *engagedSource() const;
    void tellSources();
    /// Once for each race nearby that has seats free.
    void tellOfRaces();
    void refreshSoon();
    void refresh();
    void press(const PlayRow &row);
    void showMenuFor(const Person &person, Screen &over);
    void showSelf();

    Context &m_context;
    Navigator &m_navigator;
    InputWatch m_input;
    ChallengePrompt m_prompt;
    std::unique_ptr<NearbyPeople> m_nearby;
    /// The local networks come first.
    QList<PeopleSource *> m_sources;
    Activity m_activity = Activity::Free;
    bool m_keepsLooking = false;
    std::optional<Invitation> m_invitation;
    QPointer<PlayScreen> m_screen;
    QByteArrayList m_toldRaces;
    Millis m_quietUntil{};
    Millis m_refreshedAt{};
    std::optional<Millis> m_unansweredAt;
    std::unique_ptr<Timer> m_refreshTimer;
    std::unique_ptr<Timer> m_startTimer;
};

} // namespace sudoduel
