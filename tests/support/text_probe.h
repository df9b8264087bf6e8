#pragma once

#include <QLoggingCategory>
#include <QPaintEngine>
#include <QWidget>

#include <cmath>
#include <map>

namespace sudoduel::test {

/// WCAG 2's ratio, from 1 to 21.
inline double contrastOf(const QColor &one, const QColor &other)
{
    const auto luminance = [](const QColor &colour) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF())
               + 0.0722 * linear(colour.blueF()) + 0.05;
    };
    return std::max(luminance(one) / luminance(other), luminance(other) / luminance(one));
}

/// Notes every text that is painted with a part left out, while it lives. There may be one at a time.
class ClipLog
{
public:
    ClipLog()
        : m_usual(qInstallMessageHandler(&note))
    {
        noted().clear();
        QLoggingCategory::setFilterRules("sudoduel.clipped.debug=true");
    }

    ~ClipLog()
    {
        QLoggingCategory::setFilterRules({});
        qInstallMessageHandler(m_usual);
    }
    Q_DISABLE_COPY_MOVE(ClipLog)

    /// Each in quotation marks.
    QStringList texts() const { return noted(); }

private:
    static QStringList &noted()
    {
        static QStringList all;
        return all;
    }

    static void note(QtMsgType, const QMessageLogContext &context, const QString &text)
    {
        if (qstrcmp(context.category, "sudoduel.clipped") == 0 && !noted().contains(text))
            noted().append(text);
    }

    QtMessageHandler m_usual;
};

/// Notes every run of text that a widget paints, and finds what each stands on in its picture.
class TextProbe final : public QPaintDevice, QPaintEngine
{
public:
    struct Run
    {
        QString text;
        QColor colour;
        QRectF area;
        /// Less than 1 in a control that is switched off.
        double opacity = 1;
    };

    explicit TextProbe(QWidget &widget)
        : QPaintEngine(AllFeatures)
        , m_picture(widget.grab().toImage())
    {
        QPainter painter(this);
        widget.render(&painter);
    }

    const std::vector<Run> &runs() const { return m_runs; }

    /// The commonest colour around the run that is not its own.
    QColor backgroundOf(const Run &run) const
    {
        std::map<QRgb, int> counts{{0, 0}};
        const QRect area = run.area.toAlignedRect() & m_picture.rect();
        for (int y = area.top(); y <= area.bottom(); ++y) {
            for (int x = area.left(); x <= area.right(); ++x)
                ++counts[m_picture.pixel(x, y)];
        }
        if (counts.size() > 2)
            counts.erase(run.colour.rgb());
        return std::ranges::max_element(counts, {}, &std::pair<const QRgb, int>::second)->first;
    }

    QPaintEngine *paintEngine() const override { return const_cast<TextProbe *>(this); }

private:
    int metric(PaintDeviceMetric metric) const override
    {
        const std::map<PaintDeviceMetric, int> values{
            {PdmWidth, m_picture.width()},
            {PdmHeight, m_picture.height()},
            {PdmDepth, 32},
            {PdmDevicePixelRatio, 1},
            {PdmDevicePixelRatioScaled, static_cast<int>(devicePixelRatioFScale())}};
        return values.contains(metric) ? values.at(metric) : m_picture.logicalDpiX();
    }

    bool begin(QPaintDevice *) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState &) override {}
    void drawPixmap(const QRectF &, const QPixmap &, const QRectF &) override {}
    void drawPath(const QPainterPath &) override {}
    void drawPolygon(const QPointF *, int, PolygonDrawMode) override {}
    using QPaintEngine::drawPolygon;

    void drawTextItem(const QPointF &origin, const QTextItem &item) override
    {
        const QRectF area = painter()->deviceTransform().mapRect(
            QRectF(origin.x(), origin.y() - 0.85 * item.ascent(), item.width(), 0.95 * item.ascent()));
        const QRegion clip = systemClip();
        if (!item.text().trimmed().isEmpty() && (clip.isEmpty() || clip.contains(area.center().toPoint())))
            m_runs.push_back({item.text(), painter()->pen().color(), area, painter()->opacity()});
    }

    QImage m_picture;
    std::vector<Run> m_runs;
};

} // namespace sudoduel::test
