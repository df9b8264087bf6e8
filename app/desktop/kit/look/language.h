#pragma once

#include <QString>

#include <array>

namespace sudoduel {

enum class Language : std::uint8_t { System, English, German, Spanish, Japanese, Arabic };
constexpr std::array<std::string_view, 6> languageIds{"system", "en", "de", "es", "ja", "ar"};
inline constexpr std::array spokenLanguages{Language::English, Language::German, Language::Spanish,
                                            Language::Japanese, Language::Arabic};

/// What its speakers call it, so that they can find it in any other. Not for `System`.
QString nativeNameOf(Language language);
/// The first of these tags, such as "de-AT", that the game speaks; else English.
Language bestLanguageFor(const QStringList &tags);

/// Translates, and sets the direction of, whatever is created from now on.
void applyLanguage(Language language);

} // namespace sudoduel
