#include "app/desktop/kit/look/language.h"

#include "core/vocabulary.h"

#include <QGuiApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace sudoduel {

QString nativeNameOf(Language language)
{
    return std::array{"", "English", "Deutsch", "Español", "日本語", "العربية"}[indexOf(language)];
}

Language bestLanguageFor(const QStringList &tags)
{
    for (const QString &tag : tags) {
        if (const std::optional<Language> language =
                enumFromId<Language>(languageIds, tag.section(u'-', 0, 0).toStdString()))
            return *language;
    }
    return Language::English;
}

void applyLanguage(Language language)
{
    const bool followsSystem = language == Language::System;
    const Language spoken = followsSystem ? bestLanguageFor(QLocale::system().uiLanguages()) : language;
    const QString id = QString::fromStdString(std::string(languageIds[indexOf(spoken)]));

    // A translator uninstalls itself when it is deleted.
    constexpr QLatin1StringView ours("sudoduel translator");
    qDeleteAll(qApp->findChildren<QTranslator *>(ours, Qt::FindDirectChildrenOnly));
    // Qt's own has the names of keys and the file dialog. English has a file too, for its plurals.
    for (const QString &path :
         {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + id, ":/i18n/sudoduel_" + id}) {
        auto *translator = new QTranslator(qApp);
        translator->setObjectName(ours);
        if (translator->load(path))
            QCoreApplication::installTranslator(translator);
    }
    const QLocale locale(id);
    QLocale::setDefault(QLocale::system().language() == locale.language() ? QLocale::system() : locale);
    QGuiApplication::setLayoutDirection(locale.textDirection());
}

} // namespace sudoduel
