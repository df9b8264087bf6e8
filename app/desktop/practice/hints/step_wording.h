#pragma once

#include "app/desktop/practice/hints/message.h"
#include "app/desktop/practice/hints/sudoku_words.h"
#include "core/sudoku/technique.h"

namespace sudoduel {

/// Why a step holds, in sentences that can be checked against its diagram, whose badges they name.
/// Each family of techniques is told in a `step_wording_*.cpp` of its own.
class StepWording : SudokuWords
{
    Q_DECLARE_TR_FUNCTIONS(StepWording)

public:
    /// Has no title.
    static Message of(const Step &step, const Candidates &candidates);

private:
    StepWording(const Step &step, const Candidates &candidates);

    void tell();

    void tellIntersection();
    void tellNakedSubset();
    void tellHiddenSubset();
    void tellFish();
    void tellXyzWing();

    void tellColouring();
    void concludeFalseColour(std::size_t colour);
    void concludeBetween(CellSet one, CellSet other);

    void tellUniqueRectangle();
    void tellHiddenRectangle();
    void tellBugPlusOne();
    void tellDeadlyRectangle();

    void tellSueDeCoq();
    void tellAlsXz();
    void tellAlsXyWing();
    void tellSets(std::size_t count);

    void tellChain();
    void tellRemotePair();
    void tellLinks();
    void concludeEither(const ChainNode &one, const ChainNode &other);
    void concludeAcross(const ChainNode &own, const ChainNode &seen);
    static QString isTrue(const ChainNode &node);
    static QString isFalse(const ChainNode &node);
    static QString ofStrong(const ChainLink &link);
    static QString ofWeak(const ChainLink &link);

    void say(const QString &sentence) { m_reasons.append(sentence); }
    void conclude(const QString &sentence) { m_conclusions.append(sentence); }
    /// For a digit that is known to be in one of `places`. Says nothing if that explains no target.
    void concludeSomewhereIn(Digit digit, CellSet places);
    /// Lists the targets that no conclusion has named yet.
    void concludeRest();
    /// Those of `cells` that lose the digit and have not been named. The caller must name them.
    CellSet takeTargets(Digit digit, CellSet cells);
    DigitSet digitsIn(CellSet cells) const;
    CellSet placesOf(Digit digit, CellSet cells) const { return m_candidates.of(digit) & cells; }

    const Step &m_step;
    const Candidates &m_candidates;
    std::array<CellSet, Digit::count> m_unnamed;
    QStringList m_reasons;
    QStringList m_links;
    QStringList m_conclusions;
    QStringList m_legend;
};

} // namespace sudoduel
