#pragma once

namespace sudoduel {

/// Makes Qt's own widgets and layouts look like the blackboard, and scale with em().
void applyChalkStyle();

} // namespace sudoduel
