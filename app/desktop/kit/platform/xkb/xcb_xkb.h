#pragma once

#include <QtGlobal>

// The header has a field with the name of a keyword of C++.
QT_WARNING_PUSH
QT_WARNING_DISABLE_CLANG("-Wkeyword-macro")
#define explicit isExplicit
#include <xcb/xkb.h>
#undef explicit
QT_WARNING_POP
