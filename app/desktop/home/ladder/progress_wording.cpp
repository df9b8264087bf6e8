#include "app/desktop/home/ladder/progress_wording.h"

#include "app/desktop/home/ladder/rivals.h"
#include "app/desktop/kit/look/wording.h"

namespace sudoduel {

QString ProgressWording::seconds(Pace pace)
{
    const auto tenths = std::chrono::round<std::chrono::duration<int, std::deci>>(pace).count();
    return tr("%1 s").arg(Wording::decimal(tenths / 10.0, tenths % 10 == 0 ? 0 : 1));
}

QString ProgressWording::pace(Pace pace)
{
    return tr("About %1 a cell").arg(seconds(pace));
}

QString ProgressWording::pace(const PlayerProgress &progress)
{
    return progress.paces().empty() ? tr("No pace yet") : pace(progress.pace());
}

QString ProgressWording::record(PlayerProgress::Record record)
{
    if (record.drawn > 0)
        return tr("Won %1, lost %2, drawn %3").arg(record.won).arg(record.lost).arg(record.drawn);
    return tr("Won %1, lost %2").arg(record.won).arg(record.lost);
}

QString ProgressWording::stage(int stage)
{
    return tr("Rival %1 of %2").arg(stage + 1).arg(rivals().size());
}

QString ProgressWording::standing(const Ladder &ladder, int stage)
{
    if (!ladder.isOpen(stage))
        return tr("First beat %1").arg(rivals()[stage - 1].name());
    return ladder.recordAt(stage) == PlayerProgress::Record() ? tr("Not played yet")
                                                              : record(ladder.recordAt(stage));
}

} // namespace sudoduel
