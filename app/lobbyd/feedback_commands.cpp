#include "app/lobbyd/feedback_commands.h"

#include "app/common/feedback_text.h"
#include "net/lobby/server/database_file.h"
#include "net/lobby/server/feedback_box.h"

#include <QDateTime>

namespace sudoduel {
namespace {

ExitCode withLobbyDatabase(const QString &path, const std::function<void(Database &)> &work)
{
    const auto done = DatabaseFile::visit(path, work);
    if (!done)
        return printError(done.error().message,
                          done.error().isLocked ? ExitCode::Failure : ExitCode::BadInput);
    return ExitCode::Success;
}

} // namespace

ExitCode printFeedback(const QString &databasePath)
{
    std::vector<StoredFeedback> all;
    const ExitCode code =
        withLobbyDatabase(databasePath, [&all](Database &database) { all = FeedbackBox::readAll(database); });
    if (code != ExitCode::Success)
        return code;
    if (all.empty())
        printNote(CommandLine::tr("There is no feedback."));
    for (const StoredFeedback &each : all) {
        const QString time = QDateTime::fromSecsSinceEpoch(each.when, Qt::UTC).toString(Qt::ISODate);
        printResult('#' + QByteArray::number(each.number) + ' ' + time.toUtf8());
        for (const QString &line :
             feedbackText(each.sender, {{}, each.name, each.about, each.text}).split(u'\n'))
            printResult("    " + line.toUtf8());
    }
    return flushOutput() ? ExitCode::Success : ExitCode::Failure;
}

ExitCode removeFeedback(const QString &databasePath, qint64 lastNumber)
{
    return withLobbyDatabase(
        databasePath, [lastNumber](Database &database) { FeedbackBox::removeUpTo(database, lastNumber); });
}

} // namespace sudoduel
