#pragma once

#include "app/desktop/kit/widgets/button.h"
#include "core/match/ruleset.h"

namespace sudoduel {

/// An ability's icon, name and cost, lit while it can be used.
class AbilityCard : public Button
{
    Q_OBJECT

public:
    struct Face
    {
        AbilityTerms terms;
        bool lit = false;
        std::chrono::seconds cooldown{};
        /// Shown instead of the cost.
        QString status;

        bool operator==(const Face &) const = default;
    };

    explicit AbilityCard(QWidget *parent = nullptr);

    void setFace(const Face &face);
    QSize sizeHint() const override;

signals:
    /// The pointer or the focus has come to it.
    void pointedAt();

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    QString footnote() const;

    Face m_face;
};

} // namespace sudoduel
