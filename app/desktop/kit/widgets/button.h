#pragma once

#include <QAbstractButton>

namespace sudoduel {

/// A chalk outline that Enter presses, as well as Space.
class Button : public QAbstractButton
{
    Q_OBJECT

public:
    explicit Button(const QString &text = {}, QWidget *parent = nullptr);

    /// Marks it as the way forward.
    Button *accented(const QColor &colour);
    /// Adds a smaller second line.
    void setDetail(const QString &detail);

    template <typename... Receiver>
    Button *onClick(Receiver &&...receiver)
    {
        connect(this, &QAbstractButton::clicked, std::forward<Receiver>(receiver)...);
        return this;
    }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

    /// The outline and fill, which show hover, press and focus. A valid `accent` lights them up.
    void paintFrame(QPainter &painter, const QColor &accent) const;

private:
    QColor m_accent;
    QString m_detail;
};

/// The frame of anything that takes focus. `glow` is the strength of its fill.
void paintControlFrame(QPainter &painter, const QWidget &control, const QColor &accent, double glow);

} // namespace sudoduel
