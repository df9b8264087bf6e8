# English is in the source; its file holds only the plural forms.
qt_add_translation(compiled sudoduel_ar.ts sudoduel_de.ts sudoduel_en.ts sudoduel_es.ts sudoduel_ja.ts
    OPTIONS -silent)

add_library(sudoduel_translations STATIC ${compiled})
set_target_properties(sudoduel_translations PROPERTIES LINKER_LANGUAGE CXX)
target_link_libraries(sudoduel_translations PUBLIC Qt6::Core)
qt_add_resources(sudoduel_translations translations
    PREFIX /i18n
    BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${compiled})
