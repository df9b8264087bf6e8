#include "app/desktop/practice/checking_wording.h"

#include "core/vocabulary.h"

#include <array>

namespace sudoduel {

QString CheckingWording::name(Checking checking)
{
    return std::array{tr("On request"), tr("Clashes"), tr("Wrong entries, after a moment"),
                      tr("Wrong entries, at once")}[indexOf(checking)];
}

} // namespace sudoduel
