#pragma once

// What every test uses. It declares more when Qt Widgets is linked, so such tests have their own copy.

#include <QProcess>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>
