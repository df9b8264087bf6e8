#include "app/desktop/practice/hints/step_wording.h"
#include "core/vocabulary.h"

namespace sudoduel {

void StepWording::tellChain()
{
    const ChainNode &start = m_step.chain.front().from;
    const ChainNode &end = m_step.chain.back().to;
    tellLinks();
    if (!m_step.isLoop()) {
        say(start == end ? tr("This chain shows that %1, for to deny it leads back to it.").arg(isTrue(start))
                         : tr("One end of this chain is true: %1, or %2.").arg(isTrue(start), isTrue(end)));
        return concludeEither(start, end);
    }
    say(tr("This chain closes into a loop. Either all its discs are true or all its rings, so every dashed "
           "line has one true end."));
    for (const ChainLink &link : m_step.chain) {
        if (!link.isStrong)
            concludeEither(link.from, link.to);
    }
}

void StepWording::tellRemotePair()
{
    const auto &turns = m_step.parts;
    say(tr("These cells can only be %1, and each sees the next, so they take turns. One digit is in %2, and "
           "the other in %3.")
            .arg(oneOf(m_step.digits), allOf(turns[0]), allOf(turns[1])));
    tellLinks();
    for (const Cell cell : m_candidates.openCells()) {
        const CellSet seen = peersOf(cell);
        if (!seen.intersects(turns[0]) || !seen.intersects(turns[1]))
            continue;
        DigitSet lost;
        for (const Digit digit : m_step.digits) {
            if (!takeTargets(digit, {cell}).empty())
                lost.insert(digit);
        }
        if (!lost.empty())
            conclude(tr("%1 sees %2 and %3, which hold both digits, so it is not %4.")
                         .arg(text(cell), text((seen & turns[0]).first()), text((seen & turns[1]).first()),
                              oneOf(lost)));
    }
}

void StepWording::tellLinks()
{
    const std::vector<ChainLink> &chain = m_step.chain;
    //: Two clauses, such as "r1c1 is not 3" and "it is 4, its only other candidate".
    m_links.append(tr("If %1, then %2.").arg(isFalse(chain.front().from), ofStrong(chain.front())));
    for (std::size_t weak = 1; weak + 1 < chain.size(); weak += 2)
        m_links.append(tr("Then %1, so %2.").arg(ofWeak(chain[weak]), ofStrong(chain[weak + 1])));
    if (m_step.isLoop())
        m_links.append(tr("Then %1, which is where we began. If it is true instead, the same links run "
                          "backwards.")
                           .arg(ofWeak(chain.back())));
    m_legend.append(
        tr("In these sentences each ring is false and each disc is true. A solid line has at least one true "
           "end, and a dashed line at most one."));
}

/// For two nodes of which at least one is true.
void StepWording::concludeEither(const ChainNode &one, const ChainNode &other)
{
    if (one.cells == other.cells && one.cells.size() == 1) {
        DigitSet lost;
        for (const Digit digit : DigitSet::all()) {
            if (!takeTargets(digit, one.cells).empty())
                lost.insert(digit);
        }
        if (!lost.empty())
            conclude(tr("So %1 is %2, and not %3.")
                         .arg(allOf(one.cells), oneOf(DigitSet{one.digit, other.digit}), oneOf(lost)));
    }
    if (one.digit == other.digit)
        return concludeSomewhereIn(one.digit, one.cells | other.cells);
    concludeAcross(one, other);
    concludeAcross(other, one);
}

/// The cell of one end loses the digit of the other, if it sees it.
void StepWording::concludeAcross(const ChainNode &own, const ChainNode &seen)
{
    if (own.cells.size() == 1 && !takeTargets(seen.digit, own.cells & commonPeersOf(seen.cells)).empty())
        conclude(tr("So %1 is %2, or else it sees a %3 in %4. Either way, it is not %3.")
                     .arg(allOf(own.cells), text(own.digit), text(seen.digit), oneOf(seen.cells)));
}

QString StepWording::isTrue(const ChainNode &node)
{
    //: A clause. %1 is a cell, or a group such as "r1c1 or r1c2".
    return tr("%1 is %2").arg(oneOf(node.cells), text(node.digit));
}

QString StepWording::isFalse(const ChainNode &node)
{
    if (node.cells.size() == 1)
        return tr("%1 is not %2").arg(allOf(node.cells), text(node.digit));
    return tr("the group of %1 has no %2").arg(allOf(node.cells), text(node.digit));
}

QString StepWording::ofStrong(const ChainLink &link)
{
    const QString digit = text(link.to.digit);
    if (!link.unit)
        return tr("it is %1, its only other candidate").arg(digit);
    return (link.to.cells.size() == 1 ? tr("%1 is %2, the only other place for it in %3")
                                      : tr("the group of %1 has the %2, as %3 has no other place for it"))
        .arg(allOf(link.to.cells), digit, text(*link.unit));
}

QString StepWording::ofWeak(const ChainLink &link)
{
    const std::array units{tr("%1 (same row)"), tr("%1 (same column)"), tr("%1 (same box)")};
    return (link.unit ? units[indexOf(link.unit->kind())] : tr("%1 (same cell)")).arg(isFalse(link.to));
}

} // namespace sudoduel
