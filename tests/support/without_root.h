#pragma once

#include <QtGlobal>

#include <unistd.h>

namespace sudoduel::test {

/// While it lives, files' permissions hold even for a test that is run as root. Make the files after it.
class WithoutRoot
{
public:
    WithoutRoot()
    {
        if (m_wasRoot && setresuid(nobody, nobody, 0) != 0)
            qFatal("Could not give up root");
    }

    ~WithoutRoot()
    {
        if (m_wasRoot && setresuid(0, 0, 0) != 0)
            qFatal("Could not become root again");
    }

    Q_DISABLE_COPY_MOVE(WithoutRoot)

private:
    static constexpr uid_t nobody = 65534;

    bool m_wasRoot = getuid() == 0;
};

} // namespace sudoduel::test
