#pragma once

#include "app/desktop/kit/widgets/board_geometry.h"
#include "app/desktop/practice/hints/step_diagram.h"

class QPainter;

namespace sudoduel {

/// Every candidate in its fixed place, with the diagram's badges, outlines, links and strokes. The cells
/// must show no marks of their own.
void paintDiagram(QPainter &painter, const BoardGeometry &board, const StepDiagram &diagram,
                  const Candidates &candidates);

} // namespace sudoduel
