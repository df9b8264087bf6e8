#pragma once

// The parts of Qt that most sources above core/ use.

#include <QCborArray>
#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QHostAddress>
#include <QObject>
#include <QPointer>

#include <tl/expected.hpp>
