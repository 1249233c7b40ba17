#include "python/binding/unreported.h"

#include <algorithm>
#include <list>

#include "python/binding/arrays.h"

namespace
{
struct Note {
    nb::object context, error;
    Span span;        /* of a spoiled array; empty in the first note on an error */
    nb::object owner; /* a weak reference, as the bytes may be freed and used again */
};

/* So that a program which never asks neither grows nor slows down. */
constexpr size_t most_notes = 1024;

/* Destroying a note may run any code, so notes first leave this list for a local one. */
auto &notes = *new std::list<Note>;

template <typename Test> auto find_note(Test test)
{
    return std::find_if(notes.begin(), notes.end(), test);
}

nb::object take_first_error(nb::handle context)
{
    const auto first = find_note([&](const Note &note) { return note.context.is(context); });
    nb::object error = first == notes.end() ? nb::none() : first->error;
    mark_reported(error);
    return error;
}
} // namespace

void note_error(nb::handle context, nb::handle error, bool is_new,
                const std::vector<nb::object> &spoiled)
{
    std::list<Note> fresh;
    if (is_new)
        fresh.push_back({nb::borrow(context), nb::borrow(error), {}, {}});
    for (const nb::object &array : spoiled)
        fresh.push_back(
            {nb::borrow(context), nb::borrow(error), span_of(array), nb::weakref(owner_of(array))});
    if (!is_new && find_note([&](const Note &note) { return note.error.is(error); }) == notes.end())
        return;
    notes.splice(notes.end(), fresh);
    while (notes.size() > most_notes)
        fresh.splice(fresh.end(), notes, notes.begin());
}

void mark_reported(nb::handle error)
{
    std::list<Note> reported;
    for (auto note = notes.begin(); note != notes.end();)
        if (const auto current = note++; current->error.is(error))
            reported.splice(reported.end(), notes, current);
}

nb::object error_in(const std::vector<Loan> &loans)
{
    if (notes.empty())
        return {};
    for (const Loan &loan : loans) {
        const Span span = loan.is_base ? Span{} : span_of(loan.array);
        const auto found = find_note(
            [&](const Note &note) { return span.overlaps(note.span) && !note.owner().is_none(); });
        if (found != notes.end())
            return found->error;
    }
    return {};
}

void bind_unreported(nb::module_ &module)
{
    module.def("take_first_error", take_first_error);
}
