#include "app/desktop/home/ladder/ladder_steps.h"

#include "app/desktop/home/ladder/portraits.h"
#include "app/desktop/home/ladder/progress_wording.h"
#include "app/desktop/home/ladder/rivals.h"
#include "app/desktop/kit/look/icons.h"
#include "app/desktop/kit/look/painting.h"
#include "app/desktop/kit/widgets/button.h"

#include <QKeyEvent>

namespace sudoduel {
namespace {

// In em.
constexpr double lowestStep = 7.2;
constexpr double stepRise = 0.45;

} // namespace

class LadderSteps::Step : public Button
{
public:
    Step(const Ladder &ladder, int stage, QWidget *parent)
        : Button({}, parent)
        , m_stage(stage)
        , m_isOpen(ladder.isOpen(stage))
        , m_isBeaten(ladder.isBeaten(stage))
    {
        setAccessibleName(rivals()[stage].name());
        setAccessibleDescription(LadderSteps::tr("%1 · %2").arg(ProgressWording::stage(stage),
                                                                ProgressWording::standing(ladder, stage)));
    }

    void setCurrent(bool isCurrent)
    {
        m_isCurrent = isCurrent;
        setFocusPolicy(isCurrent ? Qt::StrongFocus : Qt::ClickFocus);
        update();
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        ChalkPainter painter(this);
        const double unit = em(this);
        const QColor colour = m_isOpen ? colourOfStage(m_stage) : faded(theme().dimChalk, 0.6);
        paintFrame(painter, m_isCurrent ? colourOfStage(m_stage) : QColor());
        const QRectF face = inset(QRectF(0, 0, width(), width()), 0.3 * unit);
        paintPortrait(painter, face, rivals()[m_stage].portrait(), colour);
        const QRectF mark = squareAt({width() / 2.0, height() - 1.3 * unit}, 1.5 * unit);
        if (m_isBeaten)
            paintTick(painter, mark, theme().tiers[0]);
        else if (!m_isOpen)
            paintAbilityIcon(painter, inset(mark, 0.15 * unit), Ability::Lock, theme().dimChalk);
        else
            paintLine(painter, inset(mark, -0.5 * unit), QString::number(m_stage + 1), textFont(1.3 * unit),
                      theme().chalk);
    }

private:
    int m_stage;
    bool m_isOpen;
    bool m_isBeaten;
    bool m_isCurrent = false;
};

LadderSteps::LadderSteps(const Ladder &ladder, int current)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    for (int stage = 0; stage < ladder.size(); ++stage) {
        m_steps.push_back(new Step(ladder, stage, this));
        m_steps.back()->onClick(this, [this, stage] {
            setCurrent(stage);
            emit chosen(stage);
        });
    }
    setCurrent(current);
}

void LadderSteps::setCurrent(int stage)
{
    m_current = stage;
    for (Step *step : m_steps)
        step->setCurrent(step == m_steps[stage]);
    setFocusProxy(m_steps[stage]);
    emit currentChanged(stage);
}

QSize LadderSteps::sizeHint() const
{
    return {ems(this, 40), ems(this, lowestStep + stepRise * static_cast<double>(m_steps.size() - 1))};
}

void LadderSteps::resizeEvent(QResizeEvent *)
{
    const int spacing = ems(this, 0.4);
    const int count = static_cast<int>(m_steps.size());
    const int stride = (width() + spacing) / count;
    for (int stage = 0; stage < count; ++stage) {
        const int tall = ems(this, lowestStep + stepRise * stage);
        m_steps[stage]->setGeometry(
            mirroredIn(this, QRectF(stage * stride, height() - tall, stride - spacing, tall)).toRect());
    }
}

void LadderSteps::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right)
        return event->ignore();
    const int by = (event->key() == Qt::Key_Left) == isRightToLeft() ? 1 : -1;
    setCurrent(std::clamp(m_current + by, 0, static_cast<int>(m_steps.size()) - 1));
    m_steps[m_current]->setFocus();
}

} // namespace sudoduel
