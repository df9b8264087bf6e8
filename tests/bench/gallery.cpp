// Saves a picture of each ability in motion and at rest, for a person to look at.
// Usage: bench_gallery FOLDER WIDTH HEIGHT

#include "app/files/json_fields.h"
#include "core/match/ability_behaviour.h"
#include "tests/support/game_window.h"

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

/// Hostile abilities are shown from the victim's side, except Peek, which shows on the user's.
void photograph(const AbilityRule &rule, const QDir &folder, QSize size)
{
    Loadout loadout = defaultLoadout;
    loadout.choose(rule.ability);
    DuelWindow duel(loadout, loadout, size);
    duel.run(74s);
    duel.fill(*duel.client, 17);
    duel.fill(*duel.rival, 15);
    for (const auto &[cell, digit] :
         {std::pair{"r6c1", 3}, {"r6c1", 9}, {"r6c3", 3}, {"r6c3", 7}, {"r6c3", 9}, {"r6c5", 5}})
        duel.client->act(action::Jot{cellNamed(cell), Digit(digit)});
    for (int step = 0; step < 2; ++step)
        duel.press(Qt::Key_Right);
    for (int step = 0; step < 5; ++step)
        duel.press(Qt::Key_Down);
    duel.run(3s);

    MatchClient &user = rule.hostile && !rule.behaviour->runsOnUser ? *duel.rival : *duel.client;
    user.act(action::UseAbility{rule.ability, Digit(7)});
    duel.run(rule.onset > 0ms ? 600ms : 200ms);
    duel.window.grab().save(folder.filePath(toQString(rule.id) + "-moving.png"));
    duel.run(3s);
    duel.window.grab().save(folder.filePath(toQString(rule.id) + "-still.png"));
}

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (arguments.size() != 4 || !QDir().mkpath(arguments[1])) {
        qWarning("Usage: bench_gallery FOLDER WIDTH HEIGHT");
        return 2;
    }
    for (const AbilityTerms &terms : rulesetOf(RulesetId::Classic).abilities)
        photograph(ruleOf(terms.ability), QDir(arguments[1]), {arguments[2].toInt(), arguments[3].toInt()});
}
