#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <vector>

namespace sudoduel::deduction {

/// "This variable has this value."
struct Literal
{
    std::int16_t variable = 0;
    std::int16_t value = 0;

    constexpr Literal() = default;
    constexpr Literal(int variableIndex, int valueIndex)
        : variable(static_cast<std::int16_t>(variableIndex))
        , value(static_cast<std::int16_t>(valueIndex))
    {}
    constexpr auto operator<=>(const Literal &) const = default;
};

struct Constraint
{
    enum class Kind : std::uint8_t {
        /// Between `atLeast` and `atMost` of the literals hold.
        Count,
        /// If the first literal holds, so do all the others.
        Implication,
        /// The literals come in pairs, and in some pair one holds and the other does not.
        Difference,
    };

    std::vector<Literal> literals;
    int atLeast = 0;
    int atMost = 0;
    Kind kind = Kind::Count;

    /// Whether the literal at that position, by being true or false, could break it.
    bool isStrainedBy(std::size_t position, bool truth) const
    {
        if (kind == Kind::Count)
            return truth ? atMost < std::ssize(literals) : atLeast > 0;
        return kind == Kind::Difference || truth == (position == 0);
    }
};

/// What becomes of a constraint, whatever the undecided literals turn out to be.
enum class Standing : std::uint8_t { Broken, Open, Met };

// In these, `truthOf` gives a literal's truth as a std::optional<bool>, which is empty if undecided.

template <typename TruthOf>
Standing standingOfCount(const Constraint &constraint, const TruthOf &truthOf)
{
    int certain = 0;
    int possible = 0;
    for (const Literal literal : constraint.literals) {
        const std::optional<bool> truth = truthOf(literal);
        certain += truth.value_or(false) ? 1 : 0;
        possible += truth.value_or(true) ? 1 : 0;
    }
    if (certain > constraint.atMost || possible < constraint.atLeast)
        return Standing::Broken;
    return certain >= constraint.atLeast && possible <= constraint.atMost ? Standing::Met : Standing::Open;
}

template <typename TruthOf>
Standing standingOfImplication(const Constraint &constraint, const TruthOf &truthOf)
{
    const std::optional<bool> condition = truthOf(constraint.literals.front());
    Standing standing = Standing::Met;
    for (std::size_t next = 1; next < constraint.literals.size() && condition.value_or(true); ++next) {
        const std::optional<bool> truth = truthOf(constraint.literals[next]);
        if (!truth)
            standing = Standing::Open;
        else if (!*truth)
            return condition ? Standing::Broken : Standing::Open;
    }
    return standing;
}

template <typename TruthOf>
Standing standingOfDifference(const Constraint &constraint, const TruthOf &truthOf)
{
    Standing standing = Standing::Broken;
    for (std::size_t next = 0; next < constraint.literals.size(); next += 2) {
        const std::optional<bool> one = truthOf(constraint.literals[next]);
        const std::optional<bool> other = truthOf(constraint.literals[next + 1]);
        if (!one || !other)
            standing = Standing::Open;
        else if (*one != *other)
            return Standing::Met;
    }
    return standing;
}

template <typename TruthOf>
Standing standingOf(const Constraint &constraint, const TruthOf &truthOf)
{
    if (constraint.kind == Constraint::Kind::Count)
        return standingOfCount(constraint, truthOf);
    return constraint.kind == Constraint::Kind::Implication ? standingOfImplication(constraint, truthOf)
                                                            : standingOfDifference(constraint, truthOf);
}

} // namespace sudoduel::deduction
