#include "app/desktop/widgets/file_chooser.h"

#include <QFileDialog>

namespace sudoduel {

void chooseFileToOpen(QWidget &parent, const QString &title,
                      const std::function<void(const QString &)> &onChosen)
{
    auto *dialog = new QFileDialog(&parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, &parent, onChosen);
    dialog->open();
}

} // namespace sudoduel
