#include "app/desktop/match/modes/mode_picture.h"

#include "app/desktop/kit/widgets/picture.h"
#include "app/desktop/match/modes/mode_face.h"

// Every sketch is on a field of 200 by 100.

namespace sudoduel {
namespace {

constexpr QSizeF field(200, 100);

} // namespace

QWidget *modePicture(Mode mode, QSizeF size)
{
    return new Picture(
        size, [sketch = faceOf(mode).paintSketch](QPainter &painter, const QRectF &area, double) {
            const double scale = std::min(area.width() / field.width(), area.height() / field.height());
            painter.translate(area.center());
            painter.scale(scale, scale);
            painter.translate(-field.width() / 2, -field.height() / 2);
            sketch(painter);
        });
}

} // namespace sudoduel
