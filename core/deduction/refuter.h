#pragma once

#include "core/deduction/proof.h"

namespace sudoduel::deduction {

/// Decides whether some of a problem's constraints can hold together with an assumption, by following
/// consequences and splitting into cases. It is the search behind proof.h, which is the way to call it.
class Refuter
{
public:
    /// With `notes`, each step is written there, and no case is skipped.
    explicit Refuter(const Problem &problem, std::vector<Inference> *notes = nullptr);

    /// False if they can hold, and also if the budget ran out first.
    bool refutes(Literal assumed, std::span<const ConstraintId> constraints, Budget &budget);
    /// The constraints that the last refutation needed, in rising order. They refute the assumption too.
    ConstraintIds needed() const;

private:
    /// A variable's loss of some values.
    struct Change
    {
        int variable;
        ValueSet before;
        /// The constraint that forced it; nothing for the case that was supposed at `depth`.
        std::optional<ConstraintId> by;
        int depth;
    };

    struct Tally
    {
        int certain = 0;
        int possible = 0;
    };

    bool refutesCase(Literal supposed, int depth, Budget &budget);
    bool refutesEachValue(int variable, int depth, Budget &budget);
    std::optional<int> variableToSplit();

    /// The constraint that cannot hold, if it comes to one.
    std::optional<ConstraintId> propagate();
    /// These decide what the one constraint forces; false if it cannot hold.
    bool apply(ConstraintId id);
    bool applyCount(ConstraintId id);
    void applyImplication(ConstraintId id);
    void applyDifference(ConstraintId id);
    void decideOpenLiterals(ConstraintId id, bool truth);
    void decide(Literal literal, bool truth, ConstraintId by);
    void narrow(int variable, ValueSet values, std::optional<ConstraintId> by);
    void wake(Literal literal, bool truth);

    /// Marks as needed the constraint, and the variables that strain it.
    void blame(ConstraintId id);
    /// Marks as needed all that narrowed the blamed variables.
    void traceBlame();

    bool isPossible(Literal literal) const
    {
        return (m_domains[literal.variable] & only(literal.value)) != 0;
    }
    bool isCertain(Literal literal) const { return m_domains[literal.variable] == only(literal.value); }
    bool isOpen(Literal literal) const { return isPossible(literal) && !isCertain(literal); }
    Tally tallyOf(const Constraint &constraint);
    Standing standingNow(const Constraint &constraint);
    void note(Inference::Kind kind, Literal literal, std::optional<ConstraintId> by);

    const Problem &m_problem;
    std::vector<Inference> *m_notes;
    std::span<const ConstraintId> m_constraints;
    std::vector<ValueSet> m_domains;
    std::vector<Change> m_changes;
    int m_depth = 0;
    /// Not yet paid for.
    Budget::Steps m_steps = 0;

    // For each constraint: whether it must be looked at again, is needed, and how often it has failed.
    std::vector<std::uint8_t> m_awake;
    std::vector<std::uint8_t> m_needed;
    std::vector<int> m_failures;
    /// For each variable.
    std::vector<std::uint8_t> m_blamed;
    /// For each depth, whether the case that was supposed there had a part in a contradiction.
    std::vector<std::uint8_t> m_caseMattered;
};

} // namespace sudoduel::deduction
