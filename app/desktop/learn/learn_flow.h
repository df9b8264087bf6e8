#pragma once

#include "app/desktop/kit/screens/navigator.h"
#include "app/desktop/kit/tasks/background_task.h"
#include "core/learn/attempt.h"
#include "core/puzzle/random.h"

namespace sudoduel {

struct Context;
class DrillScreen;

/// The list of lessons, each lesson and its drill. Positions are found in the background, so a lesson or a
/// drill comes on show a moment after it is asked for.
class LearnFlow : public QObject
{
    Q_OBJECT

public:
    /// The seed fixes every position and puzzle.
    LearnFlow(Context &context, Navigator &navigator, std::uint64_t seed);

    void showList();
    /// Going back from these ends the flow, unless the list has been on show.
    void showLesson(Topic topic);
    void showDrill(Topic topic);

signals:
    /// A whole puzzle that needs a technique, to be played in practice.
    void puzzleChosen(const sudoduel::Grid &clues, sudoduel::Technique technique);
    void ended();

private:
    void openDrill(const Attempt &first);
    void showNextPosition(DrillScreen &screen);
    void record(DrillScreen &screen, bool isRight);
    void choosePuzzle(Technique technique);
    void goBack();
    /// Runs `search` in the background, in place of any other, and hands its result to `use`.
    template <typename Search, typename Use>
    void find(const Search &search, const Use &use);

    Context &m_context;
    Navigator &m_navigator;
    Random m_seeds;
    BackgroundTask m_task;
    /// The position that was left in order to read its lesson.
    std::optional<Attempt> m_setAside;
    bool m_hasScreen = false;
    bool m_returnsToList = false;
};

} // namespace sudoduel
