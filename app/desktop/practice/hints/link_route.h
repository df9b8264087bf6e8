#pragma once

#include "app/desktop/kit/widgets/board_geometry.h"
#include "app/desktop/practice/hints/step_diagram.h"

#include <QPolygonF>

namespace sudoduel {

/// Finds ways for a diagram's links that keep clear of the digits between their ends, and of each other.
class LinkRouter
{
public:
    LinkRouter(const BoardGeometry &board, const Candidates &candidates, const StepDiagram &diagram);

    /// From the middle of one candidate to that of the other. Groups are joined where they are closest.
    QPolygonF route(const ChainNode &from, const ChainNode &to);

private:
    QPointF placeOf(Candidate candidate) const;
    QPolygonF swerving(const QLineF &line, double offset) const;
    /// How far the way runs into digits, other than its ends, and along heavy lines and earlier ways.
    double costOf(const QPolygonF &way, Candidate from, Candidate to) const;
    double intrusionAt(QPointF point, Candidate from, Candidate to) const;
    bool isOnBoxLine(QPointF point) const;
    std::size_t patchAt(QPointF point) const;

    BoardGeometry m_board;
    const Candidates &m_candidates;
    const StepDiagram &m_diagram;
    /// Small squares of the board, through which a link already runs.
    std::vector<bool> m_taken;
};

} // namespace sudoduel
