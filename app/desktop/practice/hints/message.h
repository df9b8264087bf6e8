#pragma once

#include <QStringList>

namespace sudoduel {

struct Message
{
    /// Some of the paragraphs, one after another.
    struct Part
    {
        qsizetype first = 0;
        qsizetype count = 0;

        qsizetype end() const { return first + count; }
        bool operator==(const Part &) const = default;
    };

    QString title;
    QStringList paragraphs;
    /// The links of a chain, which can be walked. Each is a stage of the step's diagram.
    Part links;
    /// What a step rules out. It follows any links, and what follows it is a key to the picture.
    Part conclusion;

    void prepend(const QString &paragraph)
    {
        paragraphs.prepend(paragraph);
        ++links.first;
        ++conclusion.first;
    }
    bool operator==(const Message &) const = default;
};

} // namespace sudoduel
