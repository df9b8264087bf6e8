#include "app/desktop/kit/widgets/file_chooser.h"

#include <QFileDialog>

namespace sudoduel {
namespace {

QFileDialog *newDialog(QWidget &parent, const QString &title,
                       const std::function<void(const QString &)> &onChosen)
{
    auto *dialog = new QFileDialog(&parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, &parent, onChosen);
    return dialog;
}

} // namespace

void chooseFileToOpen(QWidget &parent, const QString &title,
                      const std::function<void(const QString &)> &onChosen)
{
    QFileDialog *dialog = newDialog(parent, title, onChosen);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void chooseFileToSave(QWidget &parent, const QString &title, const QString &suggestedName,
                      const std::function<void(const QString &)> &onChosen)
{
    QFileDialog *dialog = newDialog(parent, title, onChosen);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(suggestedName).suffix());
    dialog->selectFile(suggestedName);
    dialog->open();
}

} // namespace sudoduel
