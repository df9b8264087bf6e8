// The entry point for libFuzzer. FUZZ_TARGET names the reader, and FUZZ_SEEDS a folder to put its
// valid inputs in before the run starts.

#include "app/files/data_folder.h"
#include "tests/fuzz/targets.h"

#include <algorithm>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

const FuzzTarget &chosenTarget()
{
    static const auto target = std::ranges::find_if(
        fuzzTargets(), [](const FuzzTarget &each) { return qgetenv("FUZZ_TARGET") == each.name; });
    if (target == fuzzTargets().end())
        qFatal("FUZZ_TARGET must name one of the targets in tests/fuzz/targets.cpp");
    return *target;
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chooses these names.
extern "C" int LLVMFuzzerInitialize(int *, char ***)
{
    const QString folder = qEnvironmentVariable("FUZZ_SEEDS");
    for (qsizetype index = 0; !folder.isEmpty() && index < chosenTarget().seeds.size(); ++index) {
        if (const auto saved =
                saveFile(folder + "/seed" + QString::number(index), chosenTarget().seeds[index]);
            !saved)
            qFatal("%s", qPrintable(saved.error()));
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char *bytes, std::size_t size)
{
    chosenTarget().run(QByteArray(bytes, static_cast<qsizetype>(size)));
    return 0;
}
// NOLINTEND(readability-identifier-naming)
